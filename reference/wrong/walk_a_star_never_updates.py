import heapq


def find(maze, mark):
    for y, row in enumerate(maze):
        if mark in row:
            return row.index(mark), y


def shortestWalk(maze):
    sx, sy = find(maze, "S")
    ex, ey = find(maze, "E")
    pq = [(0, 0, sx, sy)]
    added = {(sx, sy)}
    while pq:
        estimate, minus_steps, x, y = heapq.heappop(pq)  # ties go to the longer walk
        steps = -minus_steps
        if x == ex and y == ey:
            return steps
        for u, v in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if u < 0 or v < 0 or v >= len(maze) or u >= len(maze[0]):
                continue
            if maze[v][u] != "#" and (u, v) not in added:
                added.add((u, v))
                heapq.heappush(pq, (steps + 1 + abs(u - ex) + abs(v - ey), -steps - 1, u, v))
    return -1
