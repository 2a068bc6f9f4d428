def maze_path(M, p, q, path=None):
    if M.is_blocked(q) or M.is_blocked(p):
        raise ValueError("bad point")
    if path is None:
        path = [p]
    if q == path[-1]:
        return path
    neighbors = M.free_neighbors(path[-1])
    for i in range(len(neighbors)):
        if neighbors[i] not in path:
            longer = path.copy().append(neighbors[i])
            out = maze_path(M, p, q, longer)
            if out is not None:
                return out
    return None
