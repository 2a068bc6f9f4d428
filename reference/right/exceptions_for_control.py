# Easier to ask forgiveness than permission.
from collections import deque

from plane import Vector2


class Arrived(Exception):
    pass


def wander(M, q, path):
    if path[-1] == q:
        raise Arrived(path)
    for v in Vector2(0, 1), Vector2(1, 0), Vector2(0, -1), Vector2(-1, 0):
        n = path[-1] + v
        try:
            usable = M.is_free(n)
        except ValueError:  # off the grid
            continue
        if usable and n not in path:
            wander(M, q, path + [n])


def maze_path(M, p, q, path=None):
    try:
        assert M.is_free(p) and M.is_free(q)
        wander(M, q, path or [p])
    except AssertionError:
        raise ValueError("an endpoint is a wall") from None
    except Arrived as news:
        return news.args[0]
    return None


def dist(M, p, q):
    try:
        return len(maze_path(M, p, q)) - 1
    except TypeError:
        raise ValueError("those squares are not connected") from None


def maze_detour_dist(M, p, q, x):
    try:
        maze_path(M, p, q).index(x)
    except ValueError:
        return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
    else:
        return 0


def shortestWalk(maze):
    unused = {}
    line = deque()
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch != "#":
                unused[r, c] = ch
            if ch == "S":
                line.append((r, c, 0))
    try:
        while True:
            r, c, n = line.popleft()
            try:
                if unused.pop((r, c)) == "E":
                    raise Arrived(n)
            except KeyError:
                continue
            line += [(r + 1, c, n + 1), (r - 1, c, n + 1), (r, c + 1, n + 1), (r, c - 1, n + 1)]
    except Arrived as news:
        return news.args[0]
    except IndexError:
        return -1
