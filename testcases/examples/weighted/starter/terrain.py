# Replace `raise NotImplementedError` with your own code.


def cheapest(rows):
    """The least cost from S to E, or -1 if there is no route."""
    raise NotImplementedError
