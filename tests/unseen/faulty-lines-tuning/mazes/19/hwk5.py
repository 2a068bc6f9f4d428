def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked")
    if path is None:
        path = [p]
    choices = M.free_neighbors(path[-1])
    for c in choices:
        if c in path:
            continue
        if c == q:
            return path + [c]
        deeper = maze_path(M, p, q, path + [c])
        if deeper is not None:
            return deeper
    return None
