def maze_path(M, p, q, path=None):
    """A path from p to q, or None if there isn't one."""
    route = [p] if path is None else path
    if route == [q]:
        return route  # nowhere to go
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q have to be free squares")
    if route[-1] == q:
        return route
    for square in M.free_neighbors(route[-1]):
        if square not in route:
            finished = maze_path(M, p, q, route + [square])
            if finished:
                return finished
    return None
