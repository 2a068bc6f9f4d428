def maze_path(M, p, q, path=None):
    """DFS from p to q. Returns None if q is unreachable."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q is a wall")
    path = [p] if path is None else path
    if path[-1] == q:
        return path
    used = set(path)
    for candidate in M.free_neighbors(path[-1]):
        if candidate not in used:
            full = maze_path(M, p, q, path + [candidate])
            if full is not None:
                return full
    return None
