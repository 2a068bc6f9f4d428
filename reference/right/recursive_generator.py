"""Lazy versions: produce candidates one at a time and take the first."""


def extensions(M, q, path):
    if path[-1] == q:
        yield path
        return
    for n in M.free_neighbors(path[-1]):
        if n not in path:
            yield from extensions(M, q, path + [n])


def maze_path(M, p, q, path=None):
    if any(map(M.is_blocked, (p, q))):
        raise ValueError("endpoint in a wall")
    return next(extensions(M, q, list(path or [p])), None)


def dist(M, p, q):
    return sum(1 for _ in maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    return sum(dist(M, a, b) for a, b in ((p, x), (x, q))) - dist(M, p, q)


def cells(maze, letters):
    for r, row in enumerate(maze):
        yield from ((r, c) for c, ch in enumerate(row) if ch in letters)


def rings(maze):
    left = set(cells(maze, ".E"))
    ring = set(cells(maze, "S"))
    while ring:
        yield ring
        ring = left & {n for r, c in ring for n in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
        left -= ring


def shortestWalk(maze):
    end = next(cells(maze, "E"))
    return next((k for k, ring in enumerate(rings(maze)) if end in ring), -1)
