"""Returns None where there is no path.

A function that reaches its end without a return gives None, which is not False. What happens after
the last direction has failed?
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
    grid[row][column] = "."
