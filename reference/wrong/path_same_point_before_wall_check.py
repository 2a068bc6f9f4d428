def maze_path(M, p, q, path=None):
    """Route through M from p to q."""
    so_far = [p] if path is None else path
    if p == q:
        return [p]
    if not M.is_free(p) or not M.is_free(q):
        raise ValueError("one of the points is a wall")
    if so_far[-1] == q:
        return so_far
    for n in M.free_neighbors(so_far[-1]):
        if n not in so_far:
            if route := maze_path(M, p, q, so_far + [n]):
                return route
    return None
