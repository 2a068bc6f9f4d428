def maze_path(M, p, q, path=None):
    """
    M: maze, p: start, q: finish
    returns list of Point2 or None
    """
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q blocked")
    if path is None:
        path = [p]
    result = None
    if path[-1] == q:
        result = path
    else:
        for sq in M.free_neighbors(path[-1]):
            if sq not in path:
                result = maze_path(M, p, q, path + [sq])
    return result
