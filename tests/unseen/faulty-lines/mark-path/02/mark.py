STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))

def inside(grid, r, c):
    return 0 <= r < len(grid) and 0 <= c < len(grid[r])

def mark(grid, row, column):
    if not inside(grid, row, column) or grid[row][column] in "#*":
        return False
    if grid[row][column] == "E":
        return True
    grid[row][column] = "*"
    success = any([mark(grid, row + dr, column + dc) for dr, dc in STEPS])
    if not success:
        grid[row][column] = "."
    return success
