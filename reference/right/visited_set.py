"""A square that failed once will fail again, so never go back to one."""

from collections import deque


def key(point):
    return point.x, point.y  # Point2 can't go in a set


def _search(M, here, q, visited):
    """The squares after `here`, last one first."""
    if here == q:
        return []
    for n in M.free_neighbors(here):
        if key(n) in visited:
            continue
        visited.add(key(n))
        tail = _search(M, n, q, visited)
        if tail is not None:
            tail.append(n)
            return tail
    return None


def maze_path(M, p, q, path=None):
    if "@" in (M.grid[p.y][p.x], M.grid[q.y][q.x]):
        raise ValueError(f"no path can join {p} and {q}: wall")
    head = list(path) if path else [p]
    tail = _search(M, head[-1], q, set(map(key, head)))
    return None if tail is None else head + tail[::-1]


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    # the side branch is walked twice
    on_route = {key(s) for s in maze_path(M, p, q)}
    to_x = {key(s) for s in maze_path(M, p, x)}
    return 2 * len(to_x - on_route)


def shortestWalk(maze):
    ground = {(x, y): ch for y, row in enumerate(maze) for x, ch in enumerate(row) if ch != "#"}
    queue = deque((spot, 0) for spot in ground if ground[spot] == "S")
    visited = set()
    while queue:
        spot, steps = queue.popleft()
        if spot in visited or spot not in ground:
            continue
        visited.add(spot)
        if ground[spot] == "E":
            return steps
        x, y = spot
        queue.extend((n, steps + 1) for n in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
    return -1
