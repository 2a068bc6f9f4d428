from collections import deque


def maze_path(M, p, q, path=None):
    """Find a path from p to q."""
    if path is None:
        return maze_path(M, p, q, [p])
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("no walls allowed")
    known = {(s.x, s.y) for s in path}
    line = deque([path])
    while line:
        route = line.popleft()
        if route[-1] == q:
            return route
        for s in M.free_neighbors(route[-1]):
            if (s.x, s.y) not in known:
                known.add((s.x, s.y))
                line.append(route + [s])
    return None
