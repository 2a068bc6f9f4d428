from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def shortestWalk(maze):
    """BFS"""
    visited = [[False for ch in row] for row in maze]
    line = deque()
    for i, row in enumerate(maze):
        if "S" in row:
            line.append((i, row.index("S"), 0))
    while line:
        i, j, length = line.popleft()
        visited[i][j] = True
        if maze[i][j] == "E":
            return length
        for di, dj in STEPS:
            y, x = i + di, j + dj
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]):
                if maze[y][x] != "#" and not visited[y][x]:
                    line.append((y, x, length + 1))
    return -1
