# Replace `raise NotImplementedError` with your own code.
# Check it as often as you like.


def shortestWalk(maze):
    """The fewest steps from S to E, or -1 if there is no route."""
    raise NotImplementedError
