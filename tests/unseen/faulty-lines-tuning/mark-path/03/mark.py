def mark(grid, row, column):
    grid[row][column] = "*"
    success = False
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        r = row + dr
        c = column + dc
        if 0 <= r < len(grid) and 0 <= c < len(grid[r]):
            if grid[r][c] == "E":
                success = True
            elif grid[r][c] == ".":
                success = mark(grid, r, c)
    if not success:
        grid[row][column] = "."
    return success
