def maze_path(M, p, q, path=None):
    """Search M for a route p -> q."""
    if M.is_blocked(p) is True or M.is_blocked(q) is True:
        raise ValueError("Point is in a wall")
    if path is None:
        path = [p]
    position = path[-1]
    if position is q:
        return path
    for option in M.free_neighbors(position):
        if option not in path:
            route = maze_path(M, p, q, path + [option])
            if route is not None:
                return route
    return None
