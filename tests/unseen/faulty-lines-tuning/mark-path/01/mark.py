def mark(grid, row, column):
    if row < 0 or column < 0 or row >= len(grid) or column >= len(grid[0]):
        return False
    if grid[row][column] == "E":
        return True
    if grid[row][column] != ".":
        return False
    grid[row][column] = "*"
    for r, c in (row-1, column), (row, column+1), (row+1, column), (row, column-1):
        if mark(grid, r, c):
            return True
    return False
