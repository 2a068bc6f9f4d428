def shortestWalk(maze):
    H = len(maze)
    W = len(maze[0])
    dist = [[-1] * W] * H
    Q = []
    for a in range(H):
        for b in range(W):
            if maze[a][b] == "S":
                dist[a][b] = 0
                Q.append((a, b))
            elif maze[a][b] == "E":
                ea, eb = a, b
    da = [1, -1, 0, 0]
    db = [0, 0, 1, -1]
    while Q:
        a, b = Q.pop(0)
        for k in range(4):
            A = a + da[k]
            B = b + db[k]
            if 0 <= A < H and 0 <= B < W and maze[A][B] != "#" and dist[A][B] == -1:
                dist[A][B] = dist[a][b] + 1
                Q.append((A, B))
    return dist[ea][eb]
