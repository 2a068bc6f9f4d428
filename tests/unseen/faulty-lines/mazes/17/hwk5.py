def maze_path(M, p, q, path=None):
    "Path through M from p to q"
    if not M.is_free(p):
        raise ValueError("start is blocked")
    elif not M.is_free(q):
        raise ValueError("end is blocked")
    path = path or [p]
    if path[-1] == q:
        return path
    nbrs = M.free_neighbors(path[-1])
    for k in range(len(nbrs)):
        if nbrs[k] not in path:
            t = maze_path(M, p, q, path + [nbrs[k]])
            if t:
                return t
        return None
