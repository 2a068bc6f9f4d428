import math

def shortestWalk(maze):
    n, m = len(maze), len(maze[0])
    best = [[0 if ch == "S" else math.inf for ch in row] for row in maze]
    changed = True
    while changed:
        changed = False
        for i in range(n):
            for j in range(m):
                if maze[i][j] == "#":
                    continue
                for u, v in (i-1, j), (i+1, j), (i, j-1), (i, j+1):
                    if 0 <= u < n and 0 <= v < m and best[u][v] + 1 < best[i][j]:
                        best[i][j] = best[u][v] + 1
                        changed = True
    i, j = divmod("".join(maze).find("E"), m)
    return best[i][j]
