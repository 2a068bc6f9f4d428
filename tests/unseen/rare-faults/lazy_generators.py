"""Homework 5, with generators wherever they fit."""
from itertools import count


def extensions(M, trail, q, tried):
    if trail[-1] == q:
        yield list(trail)
        return
    for n in M.free_neighbors(trail[-1]):
        if (n.x, n.y) not in tried:
            tried.add((n.x, n.y))
            yield from extensions(M, trail + [n], q, tried)


def maze_path(M, p, q, path=None):
    """The first extension that the generator comes up with."""
    if not all(map(M.is_free, (p, q))):
        raise ValueError("blocked endpoint")
    trail = list(path or [p])
    return next(extensions(M, trail, q, {(s.x, s.y) for s in trail}), None)


def dist(M, p, q):
    return sum(1 for _ in maze_path(M, p, q)[1:])


def maze_detour_dist(M, p, q, x):
    return sum(sign * dist(M, a, b) for sign, a, b in ((1, p, x), (1, x, q), (-1, p, q)))


def rings(maze):
    left = {(r, c) for r, row in enumerate(maze) for c, ch in enumerate(row) if ch in ".E"}
    ring = {(r, row.index("S")) for r, row in enumerate(maze) if "S" in row}
    for k in count():
        if not ring:
            return
        yield from ((k, maze[r][c]) for r, c in ring)
        ring = left & {n for r, c in ring for n in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
        left -= ring


def shortestWalk(maze):
    return next((k for k, ch in rings(maze) if ch == "E"), -1)
