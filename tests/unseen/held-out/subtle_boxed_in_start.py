def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    if path[-1] == q:
        return path
    exits = M.free_neighbors(path[-1])
    if not exits:
        return exits
    for e in exits:
        if e not in path:
            r = maze_path(M, p, q, path + [e])
            if r:
                return r
    return None
