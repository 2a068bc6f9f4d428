def maze_path(M, p, q, path=None):
    """Finds a path between two points of a maze."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("invalid point")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    nbrs = M.free_neighbors(path[-1])
    if q in nbrs:
        return path  # made it
    for nb in nbrs:
        if nb not in path:
            res = maze_path(M, p, q, path + [nb])
            if res:
                return res
    return None
