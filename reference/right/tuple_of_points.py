"""Nothing here is ever modified: paths are tuples and regions are frozensets."""

from itertools import count, pairwise


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) | M.is_blocked(q):
        raise ValueError("endpoints must be free")
    path = (p,) if path is None else tuple(path)
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        whole = None if n in path else maze_path(M, p, q, (*path, n))
        if whole:
            return whole
    return None


def dist(M, p, q):
    return len(tuple(pairwise(maze_path(M, p, q))))


def maze_detour_dist(M, p, q, x):
    def trip(*stops):
        return sum(dist(M, a, b) for a, b in pairwise(stops))

    return trip(p, x, q) - trip(p, q)


def region(maze, letters):
    return frozenset((i, j) for i, s in enumerate(maze) for j, c in enumerate(s) if c in letters)


def shortestWalk(maze):
    ground, end = region(maze, "S.E"), region(maze, "E")
    before, now = frozenset(), region(maze, "S")
    for steps in count():
        if not now:
            return -1
        if end <= now:
            return steps
        near = frozenset(
            (i + a, j + b) for i, j in now for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))
        )
        before, now = now, (near & ground) - before
