# Replace `raise NotImplementedError` with your own code.


def regions(rows):
    """A list of the sizes of the regions, in any order."""
    raise NotImplementedError
