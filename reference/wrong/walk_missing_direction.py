DR = [-1, 0, 1, -1]
DC = [0, 1, 0, 0]


def shortestWalk(maze):
    n, m = len(maze), len(maze[0])
    d = [[-1] * m for i in range(n)]
    q = []
    for i in range(n):
        for j in range(m):
            if maze[i][j] == "S":
                d[i][j] = 0
                q.append((i, j))
    while q:
        i, j = q.pop(0)
        if maze[i][j] == "E":
            return d[i][j]
        for k in range(4):
            a, b = i + DR[k], j + DC[k]
            if 0 <= a < n and 0 <= b < m and maze[a][b] != "#" and d[a][b] < 0:
                d[a][b] = d[i][j] + 1
                q.append((a, b))
    return -1
