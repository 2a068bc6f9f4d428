def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("bad endpoints")
    if path is None:
        path = [p]
    around = M.free_neighbors(path[-1])
    for place in around:
        if place in path:
            continue
        if place == q:
            # made it
            return path + [q]
        rest = maze_path(M, p, q, path + [place])
        if rest is not None:
            return rest
    return None
