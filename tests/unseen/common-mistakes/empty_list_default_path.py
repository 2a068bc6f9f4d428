def maze_path(M, p, q, path=[]):
    """recursive backtracking from p to q"""
    if M.is_blocked(p):
        raise ValueError("start is a wall")
    if M.is_blocked(q):
        raise ValueError("end is a wall")
    if not path:
        path.append(p)
    last = path[len(path) - 1]
    if last == q:
        return list(path)
    for nb in M.free_neighbors(last):
        if nb not in path:
            res = maze_path(M, p, q, path + [nb])
            if res is not None:
                return res
    return None
