# Replace `raise NotImplementedError` with your own code.


def steps(cells):
    """The fewest steps from the top left cell to the bottom right, or -1."""
    raise NotImplementedError
