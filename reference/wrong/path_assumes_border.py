def maze_path(M, p, q, path=None):
    """Find a path by stepping in each of the four directions."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall given")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for v in M.neighbor_disps:
        new = path[-1] + v
        if M.is_free(new) and new not in path:
            soln = maze_path(M, p, q, path + [new])
            if soln is not None:
                return soln
    return None
