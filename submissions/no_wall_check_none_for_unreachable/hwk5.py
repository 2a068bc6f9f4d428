# MCS 275
# Homework 5 (mazes)
# Based on the example from class, otherwise mine.
from collections import deque
from maze import Maze


def maze_path(M, p, q, path=None):
    "Try each neighbor in turn until one leads to q"
    if path is None: path = [p]
    *before, here = path
    if here == q: return path
    for there in M.free_neighbors(here):
        if there in before: continue
        route = maze_path(M, p, q, path + [there])
        if route: return route
    return None


def dist(M, p, q):
    "Path length"
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    "Difference between the two trips"
    return abs(dist(M, p, q) - (dist(M, p, x) + dist(M, x, q)))


def shortestWalk(maze):
    "Spread out from S one layer at a time"
    H, W = len(maze), len(maze[0])
    layer = deque((i, j) for i in range(H) for j in range(W) if maze[i][j] == "S")
    seen = set(layer)
    count = 0
    while layer:
        for _ in range(len(layer)):
            i, j = layer.popleft()
            if maze[i][j] == "E": return count
            for a, b in (i+1, j), (i-1, j), (i, j+1), (i, j-1):
                if 0 <= a < H and 0 <= b < W and maze[a][b] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    layer.append((a, b))
        count += 1
