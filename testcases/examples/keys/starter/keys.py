# Replace `raise NotImplementedError` with your own code.


def escape(rows):
    """The fewest steps from S to E, or -1 if there is no way out."""
    raise NotImplementedError
