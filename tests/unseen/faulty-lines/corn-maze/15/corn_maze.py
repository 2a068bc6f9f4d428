def shortestWalk(maze):
    """Flood the field with numbers."""
    grid = []
    for row in maze:
        grid.append([0 if ch == "S" else ch for ch in row])
    answer = -1
    for wave in range(len(grid) * len(grid[0])):
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] != wave:
                    continue
                for r2, c2 in [(r, c-1), (r, c+1), (r-1, c), (r+1, c)]:
                    if 0 <= r2 < len(grid) and 0 <= c2 < len(grid[0]):
                        if grid[r2][c2] == "E":
                            answer = wave + 1
                        if grid[r2][c2] in (".", "E"):
                            grid[r2][c2] = wave + 1
    print(answer)
