def shortestWalk(maze):
    """Keep improving a table of best distances."""
    rows = len(maze)
    cols = len(maze[0])
    best = [[0 if ch == "S" else 1000 for ch in line] for line in maze]
    for sweep in range(rows + cols):
        for r in range(rows):
            for c in range(cols):
                if maze[r][c] == "#":
                    continue
                for i, j in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= i < rows and 0 <= j < cols and best[i][j] + 1 < best[r][c]:
                        best[r][c] = best[i][j] + 1
    for r in range(rows):
        if "E" in maze[r]:
            value = best[r][maze[r].index("E")]
    if value == 1000:
        return -1
    return value
