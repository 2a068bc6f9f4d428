"""Puts a star on E.

The stars go up to E, and E itself stays. Do you mark a square before or after you see what it is?
"""


def mark(grid, row, column):
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
        return False
    if grid[row][column] == "E":
        grid[row][column] = "*"
        return True
    if grid[row][column] != ".":
        return False
    grid[row][column] = "*"
    for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
        if mark(grid, r, c):
            return True
    grid[row][column] = "."
    return False
