"""The square (x, y) is x + yj, which can be hashed, unlike a Point2."""

from plane import Point2

UNITS = (1, 1j, -1, -1j)


def to_z(point):
    return complex(point.x, point.y)


def to_point(z):
    return Point2(int(z.real), int(z.imag))


def plot(rows):
    return {x + y * 1j: ch for y, row in enumerate(rows) for x, ch in enumerate(row)}


def extend(zs, goal, free):
    if zs[-1] == goal:
        return zs
    for unit in UNITS:
        z = zs[-1] + unit
        if z in free:
            free.remove(z)
            if whole := extend(zs + [z], goal, free):
                return whole
    return None


def maze_path(M, p, q, path=None):
    free = {z for z, ch in plot(M.grid).items() if ch == " "}
    if not {to_z(p), to_z(q)} <= free:
        raise ValueError("endpoint is not a free square")
    zs = [to_z(s) for s in path or [p]]
    whole = extend(zs, to_z(q), free.difference(zs))
    return whole and [to_point(z) for z in whole]


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    px, xq, pq = map(dist, [M] * 3, [p, x, p], [x, q, q])
    return px + xq - pq


def shortestWalk(maze):
    field = plot(maze)
    front = [(z, 0) for z in field if field[z] == "S"]
    for z, n in front:
        for unit in UNITS:
            ch = field.pop(z + unit, "#")
            if ch == "E":
                return n + 1
            if ch == ".":
                front.append((z + unit, n + 1))
    return -1
