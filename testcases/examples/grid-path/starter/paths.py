# Replace `raise NotImplementedError` with your own code.


def shortest_path(grid, start, goal):
    """A shortest list of (row, column) from start to goal, or None if there is none."""
    raise NotImplementedError
