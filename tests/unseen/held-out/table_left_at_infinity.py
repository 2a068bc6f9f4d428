import math

def shortestWalk(maze):
    h, w = len(maze), len(maze[0])
    d = [[0 if ch == "S" else math.inf for ch in row] for row in maze]
    changed = True
    while changed:
        changed = False
        for i in range(h):
            for j in range(w):
                for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if maze[i][j] != "#" and 0 <= a < h and 0 <= b < w and d[a][b] + 1 < d[i][j]:
                        d[i][j] = d[a][b] + 1
                        changed = True
    i, j = divmod("".join(maze).find("E"), w)
    return d[i][j]
