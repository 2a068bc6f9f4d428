from functools import partial


def maze_path(M, p, q, path=None):
    """The inner function remembers M and q, so it only needs the route."""
    answer = None

    def go(route):
        nonlocal answer
        if route[-1] == q:
            answer = route
        for n in M.free_neighbors(route[-1]):
            if answer is None and n not in route:
                go(route + [n])

    if M.is_free(p) and M.is_free(q):
        go([p] if path is None else path)
        return answer
    raise ValueError("need two free squares")


dist = lambda M, p, q: len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    d = partial(dist, M)
    return d(p, x) + d(x, q) - d(p, q)


def make_queue():
    items = []
    offered = set()

    def offer(square, steps):
        if square not in offered:
            offered.add(square)
            items.append((square, steps))

    def take():
        return items.pop(0) if items else None

    return offer, take


def shortestWalk(maze):
    def at(r, c):
        return maze[r][c] if 0 <= r < len(maze) and 0 <= c < len(maze[r]) else "#"

    offer, take = make_queue()
    offer(divmod("".join(maze).find("S"), len(maze[0])), 0)
    for (r, c), steps in iter(take, None):
        if at(r, c) == "E":
            return steps
        if at(r, c) != "#":
            for square in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                offer(square, steps + 1)
    return -1
