def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for fresh in set(M.free_neighbors(path[-1])) - set(path):
        result = maze_path(M, p, q, path + [fresh])
        if result:
            return result
    return None
