def maze_path(M, p, q, path=None):
    """Return a path from p to q if there is one"""
    if M.is_blocked(p):
        raise ValueError("p is blocked")
    if M.is_blocked(q):
        raise ValueError("q is blocked")
    if path is None:
        path = [p]
    # base case
    if path[-1] == q:
        return path
    # recursive case
    for x in M.free_neighbors(path[-1]):
        if x not in path:
            return maze_path(M, p, q, path + [x])
    return None
