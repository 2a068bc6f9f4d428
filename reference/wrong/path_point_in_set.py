def maze_path(M, p, q, path=None):
    """Path from p to q as a list of Point2."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked")
    path = [p] if path is None else path
    if path[-1] == q:
        return path
    used = set(path)  # sets are faster
    for n in M.free_neighbors(path[-1]):
        if n not in used:
            rest = maze_path(M, p, q, path + [n])
            if rest is not None:
                return rest
    return None
