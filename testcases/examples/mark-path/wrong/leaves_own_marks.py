"""Leaves marks of its own behind.

A note that a square was tried may help your search, but the caller must not see it. What should
those squares hold when you return?
"""


def mark(grid, row, column):
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
        return False
    if grid[row][column] != ".":
        return grid[row][column] == "E"
    grid[row][column] = "*"
    for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
        if mark(grid, r, c):
            return True
    grid[row][column] = "x"
    return False
