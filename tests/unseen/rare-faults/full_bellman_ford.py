# Homework 5
# maze_path follows the lecture. The corn maze is Bellman-Ford from my other class.
import math


def maze_path(M, p, q, path=None):
    """Recursive backtracking."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for step in M.free_neighbors(path[-1]):
        if step in path:
            continue
        result = maze_path(M, p, q, path + [step])
        if result is not None:
            return result
    return None


def dist(M, p, q):
    """Edges on the path."""
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """Slack in the triangle inequality."""
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    """Relax every edge |V| - 1 times."""
    V = {}
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch != "#":
                V[r, c] = len(V)
            if ch == "S":
                s = V[r, c]
            if ch == "E":
                t = V[r, c]
    E = []
    for (r, c), u in V.items():
        for other in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if other in V:
                E.append((u, V[other]))
    d = [math.inf] * len(V)
    d[s] = 0
    for _ in range(len(V) - 1):
        for u, v in E:
            if d[u] + 1 < d[v]:
                d[v] = d[u] + 1
    return -1 if math.isinf(d[t]) else d[t]
