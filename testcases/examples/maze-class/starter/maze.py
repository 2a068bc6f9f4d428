# Replace each `raise NotImplementedError` with your own code.


class Maze:
    def __init__(self, filename):
        """Read the maze in this file."""
        raise NotImplementedError

    def solve(self):
        """A list of (row, column) from A to B. Raises ValueError if there is none."""
        raise NotImplementedError
