def maze_path(M, p, q, path=None):
    """Gives a list of the points between p and q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Not free")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for pt in M.free_neighbors(path[-1]):
        if pt not in path:
            L = maze_path(M, p, q, path + [pt])
            if len(L) > 0:
                return L
    return []
