def go(M, path, q):
    if path[-1] == q:
        return path
    M.set_blocked(path[-1])  # breadcrumb
    for n in M.free_neighbors(path[-1]):
        if M.is_free(n) and n not in path:
            r = go(M, path + [n], q)
            if r is not None:
                return r
    return None


def maze_path(M, p, q, path=None):
    """Path from p to q"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("in a wall")
    if path is None:
        path = [p]
    return go(M, path, q)
