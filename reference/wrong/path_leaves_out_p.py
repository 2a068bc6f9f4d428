def maze_path(M, p, q, path=None):
    """The steps to take to get from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q can't be walls")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path[1:]
    for s in M.free_neighbors(path[-1]):
        if s in path:
            continue
        steps = maze_path(M, p, q, path + [s])
        if steps is not None:
            return steps
    return None
