"""Dead ends stay marked.

Squares that led nowhere still hold a star. When a step is given up, what should happen to its
square?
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
    return False
