import math


def locate(maze, letter):
    for y, line in enumerate(maze):
        if letter in line:
            return line.index(letter), y


def shortestWalk(maze):
    """Head for the exit."""
    start, end = locate(maze, "S"), locate(maze, "E")
    cost = {start: 0}
    candidates = [start]
    while candidates:
        x, y = min(candidates, key=lambda s: math.dist(s, end))
        candidates.remove((x, y))
        if (x, y) == end:
            return cost[end]
        for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= v < len(maze) and 0 <= u < len(maze[0]):
                if maze[v][u] != "#" and (u, v) not in cost:
                    cost[u, v] = cost[x, y] + 1
                    candidates.append((u, v))
    return -1
