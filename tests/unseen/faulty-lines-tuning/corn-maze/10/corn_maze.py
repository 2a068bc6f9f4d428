def shortestWalk(maze):
    q = []
    for i in range(len(maze)):
        k = maze[i].find("S")
        if k > 0:
            q.append([i, k, 0])
    g = [list(s) for s in maze]
    dx = [1, -1, 0, 0]
    dy = [0, 0, 1, -1]
    while q != []:
        x, y, t = q.pop(0)
        for m in range(4):
            a = x + dx[m]
            b = y + dy[m]
            if a >= 0 and b >= 0 and a < len(g) and b < len(g[0]):
                if g[a][b] == "E":
                    return t + 1
                if g[a][b] == ".":
                    g[a][b] = "o"
                    q.append([a, b, t + 1])
    return -1
