# Homework 5. Raising is the quickest way out of a deep recursion.
from plane import Point2


class Found(BaseException):
    pass


def maze_path(M, p, q, path=None):
    "Path from p to q, or None"
    if M.is_blocked(p) | M.is_blocked(q):
        raise ValueError("wall")
    trail = [(s.x, s.y) for s in path or [p]]
    used = set(trail)

    def go(x, y):
        if (x, y) == (q.x, q.y):
            raise Found
        for v in M.neighbor_disps:
            nxt = (x + v.x, y + v.y)
            try:
                ok = nxt not in used and M.is_free(Point2(*nxt))
            except ValueError:
                ok = False  # fell off the edge
            if ok:
                used.add(nxt)
                trail.append(nxt)
                go(*nxt)
                del trail[-1]

    try:
        go(*trail[-1])
    except Found:
        return [Point2(x, y) for x, y in trail]


def dist(M, p, q):
    "Steps from p to q"
    return len(maze_path(M, p, q)[:-1])


def maze_detour_dist(M, p, q, x):
    "Extra steps"
    return dist(M, x, p) + dist(M, x, q) - dist(M, q, p)


def shortestWalk(maze):
    "Fewest steps"
    todo = [(r, row.find("S"), 0) for r, row in enumerate(maze) if "S" in row]
    done = set()
    try:
        while True:
            r, c, n = todo.pop(0)
            if r < 0 or c < 0 or (r, c) in done:
                continue
            done.add((r, c))
            try:
                ch = maze[r][c]
            except IndexError:
                continue
            if ch == "E":
                raise Found(n)
            if ch != "#":
                todo += [(r + 1, c, n + 1), (r - 1, c, n + 1), (r, c + 1, n + 1), (r, c - 1, n + 1)]
    except Found as e:
        return e.args[0]
    except IndexError:
        return -1
