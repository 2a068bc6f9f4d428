"""A maze that can be explored only by asking. A square is (row, column)."""


class World:
    def __init__(self, rows, start, goal):
        self._rows = rows
        self.start = start
        self.goal = goal

    def neighbours(self, square):
        """A list of the free squares that are one step from this one."""
        row, column = square
        return [
            (r, c)
            for r, c in ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
            if 0 <= r < len(self._rows) and 0 <= c < len(self._rows[0]) and self._rows[r][c] != "#"
        ]
