"""Walks off one edge and comes back on the other.

An index of -1 is no error in Python: it means the last one. What stops your search at the top
edge, and at the left?
"""


def mark(grid, row, column):
    if not (-len(grid) <= row < len(grid) and -len(grid[0]) <= column < len(grid[0])):
        return False
    if grid[row][column] != ".":
        return grid[row][column] == "E"
    grid[row][column] = "*"
    for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
        if mark(grid, r, c):
            return True
    grid[row][column] = "."
    return False
