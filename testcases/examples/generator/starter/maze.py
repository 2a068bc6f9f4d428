# Replace `raise NotImplementedError` with your own code.


def generate(width, height, seed):
    """A perfect maze, as a list of `height` strings of `width` characters."""
    raise NotImplementedError
