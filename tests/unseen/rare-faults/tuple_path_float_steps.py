"""Immutable paths, and complex numbers for the corn field."""


def maze_path(M, p, q, path=()):
    if "@" in (M.grid[p.y][p.x], M.grid[q.y][q.x]):
        raise ValueError("wall at one end")
    first = tuple(path) if path else (p,)
    spent = {complex(s.x, s.y) for s in first}

    def longer(t):
        if abs(t[-1] - q) == 0:
            return t
        for s in reversed(M.free_neighbors(t[-1])):
            z = complex(s.x, s.y)
            if z not in spent:
                spent.add(z)
                full = longer(t + (s,))
                if full:
                    return full

    return longer(first)


def dist(M, p, q):
    t = maze_path(M, p, q)
    return round(sum(abs(b - a) for a, b in zip(t, t[1:])))


def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    land = {c + r * 1j: ch for r, row in enumerate(maze) for c, ch in enumerate(row)}
    order = [z for z in land if land[z] == "S"]
    far = {order[0]: 0.0}
    for z in order:
        if land[z] == "E":
            return far[z]
        for d in 1, 1j, -1, -1j:
            if land.get(z + d, "#") != "#" and z + d not in far:
                far[z + d] = far[z] + abs(d)
                order.append(z + d)
    return -1.0
