# Replace `raise NotImplementedError` with your own code, or write moves.js instead.


def solve(text):
    """A shortest route from S to E as a string over NESW, or None if there is none."""
    raise NotImplementedError
