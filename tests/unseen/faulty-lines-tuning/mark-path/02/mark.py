def mark(grid, row, column):
    tried = set()

    def step(r, c):
        if (r, c) in tried or r not in range(len(grid)) or c not in range(len(grid[0])):
            return False
        tried.add((r, c))
        if grid[r][c] == "#":
            return False
        if grid[r][c] == "E":
            grid[r][c] = "*"
            return True
        if step(r + 1, c) or step(r - 1, c) or step(r, c + 1) or step(r, c - 1):
            grid[r][c] = "*"
            return True
        return False

    return step(row, column)
