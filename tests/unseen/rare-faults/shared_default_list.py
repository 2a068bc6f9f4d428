def maze_path(M, p, q, path=[]):
    "solve M from p to q"
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked start or end")
    if path is None:
        path = []
    if len(path) == 0:
        path.append(p)
    if path[-1] == q:
        return list(path)
    for w in M.free_neighbors(path[-1]):
        if w not in path:
            path.append(w)
            r = maze_path(M, p, q, path)
            if r is not None:
                return r
            path.pop()
    return None
