def explore(M, route, target):
    if route[-1] == target:
        return route
    for n in M.free_neighbors(route[-1]):
        if n not in route:
            r = explore(M, route + [n], target)
            if r:
                return r
    return None


def maze_path(M, p, q, path=None):
    """Checks the inputs, then lets explore do the work."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    return explore(M, [p], q)
