def mark(grid, row, column):
    if row < 0 or row >= len(grid):
        return False
    if column < 0 or column >= len(grid[0]):
        return False
    if grid[row][column] == "E":
        return True
    if grid[row][column] != ".":
        return False
    grid[row][column] = "*"
    if (mark(grid, row - 1, column) or mark(grid, row, column + 1)
            or mark(grid, row + 1, column) or mark(grid, row, column - 1)):
        return True
    grid[row][column] == "."
    return False
