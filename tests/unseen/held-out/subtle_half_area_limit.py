def shortestWalk(maze):
    h, w = len(maze), len(maze[0])
    reached = {(r, row.index("S")) for r, row in enumerate(maze) if "S" in row}
    limit = max(h * w // 2, h + w)
    for steps in range(limit + 1):
        if any(maze[r][c] == "E" for r, c in reached):
            return steps
        for r, c in list(reached):
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= a < h and 0 <= b < w and maze[a][b] != "#":
                    reached.add((a, b))
    return -1
