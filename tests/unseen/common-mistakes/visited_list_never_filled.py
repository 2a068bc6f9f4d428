from collections import deque


def shortestWalk(maze):
    """breadth first search"""
    visited = []
    q = deque()
    for a in range(len(maze)):
        b = maze[a].find("S")
        if b >= 0:
            q.append((a, b, 0))
    while len(q) > 0:
        a, b, n = q.popleft()
        if maze[a][b] == "E":
            return n
        if (a, b) in visited:
            continue
        if a > 0 and maze[a - 1][b] != "#":
            q.append((a - 1, b, n + 1))
        if a < len(maze) - 1 and maze[a + 1][b] != "#":
            q.append((a + 1, b, n + 1))
        if b > 0 and maze[a][b - 1] != "#":
            q.append((a, b - 1, n + 1))
        if b < len(maze[0]) - 1 and maze[a][b + 1] != "#":
            q.append((a, b + 1, n + 1))
    return -1
