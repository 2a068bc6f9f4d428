from collections import deque


def shortestWalk(maze):
    h, w = len(maze), len(maze[0])
    s = next((i, j) for i in range(h) for j in range(w) if maze[i][j] == "S")
    routes = deque([[s]])
    been = {s}
    while routes:
        route = routes.popleft()
        i, j = route[-1]
        if maze[i][j] == "E":
            return len(route)
        for a, b in (i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j):
            if 0 <= a < h and 0 <= b < w and maze[a][b] != "#" and (a, b) not in been:
                been.add((a, b))
                routes.append(route + [(a, b)])
    return -1
