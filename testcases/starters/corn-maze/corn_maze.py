# Replace `raise NotImplementedError` with your own code, or write corn_maze.js instead.
# Run `python check.pyz` as often as you like. Its page has hints.


def shortestWalk(maze):
    """The fewest steps from S to E, or -1 if there is no route."""
    raise NotImplementedError
