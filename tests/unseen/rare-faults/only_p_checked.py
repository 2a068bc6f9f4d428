def maze_path(M, p, q, path=None):
    """Returns a list of points from p to q"""
    if not M.is_free(p):
        raise ValueError("That point is blocked")
    if not path:
        path = [p]
    cur = path[-1]
    if cur == q:
        return path
    for nb in M.free_neighbors(cur):
        if nb not in path:
            sol = maze_path(M, p, q, path + [nb])
            if sol:
                return sol
