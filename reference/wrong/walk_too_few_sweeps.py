BIG = 9999


def shortestWalk(maze):
    n = len(maze)
    m = len(maze[0])
    best = [[0 if ch == "S" else BIG for ch in row] for row in maze]
    for sweep in range(n + m):
        for i in range(n):
            for j in range(m):
                if maze[i][j] == "#":
                    continue
                for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if 0 <= a < n and 0 <= b < m and best[a][b] + 1 < best[i][j]:
                        best[i][j] = best[a][b] + 1
    for i in range(n):
        if "E" in maze[i]:
            total = best[i][maze[i].index("E")]
    if total == BIG:
        return -1
    return total
