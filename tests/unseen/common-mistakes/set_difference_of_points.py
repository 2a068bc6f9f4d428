def maze_path(M, p, q, path=None):
    """Backtracking search that skips used squares."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoint is not free")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    unused = set(M.free_neighbors(path[-1])) - set(path)
    for square in unused:
        result = maze_path(M, p, q, path + [square])
        if result is not None:
            return result
    return None
