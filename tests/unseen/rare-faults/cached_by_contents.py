"""Answers are remembered, keyed by everything they depend on."""
from functools import lru_cache, partial

from plane import Point2


@lru_cache(maxsize=64)
def _solve(rows, prefix, goal):
    free = {(x, y) for y, row in enumerate(rows) for x, ch in enumerate(row) if ch == " "}
    free.difference_update(prefix)

    def onward(here):
        if here == goal:
            return ()
        x, y = here
        for n in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if n in free:
                free.discard(n)
                rest = onward(n)
                if rest is not None:
                    return (n,) + rest
        return None

    rest = onward(prefix[-1])
    return None if rest is None else prefix + rest


def maze_path(M, p, q, path=None):
    rows = tuple(str(M).split("\n"))
    if rows[p.y][p.x] == "@" or rows[q.y][q.x] == "@":
        raise ValueError("endpoint in a wall")
    found = _solve(rows, tuple((s.x, s.y) for s in path or [p]), (q.x, q.y))
    return found and [Point2(*xy) for xy in found]


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    d = partial(dist, M)
    return d(p, x) + d(x, q) - d(p, q)


def _walk(memo, maze):
    key = "\n".join(maze)
    if key not in memo:
        w = len(maze[0]) + 1
        order = [key.index("S")]
        far = {order[0]: 0}
        for i in order:
            for j in i + 1, i - 1, i + w, i - w:
                if 0 <= j < len(key) and key[j] in ".E" and j not in far:
                    far[j] = far[i] + 1
                    order.append(j)
        memo[key] = far.get(key.index("E"), -1)
    return memo[key]


shortestWalk = partial(_walk, {})
