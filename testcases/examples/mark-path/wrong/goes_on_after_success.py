"""Goes on searching after it has found E.

Where there are two ways to E, both end up marked. Once one direction has worked, should the others
still be tried?
"""


def mark(grid, row, column):
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
        return False
    if grid[row][column] != ".":
        return grid[row][column] == "E"
    grid[row][column] = "*"
    around = (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)
    if any([mark(grid, r, c) for r, c in around]):
        return True
    grid[row][column] = "."
    return False
