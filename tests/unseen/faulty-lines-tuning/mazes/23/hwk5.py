def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p/q blocked")
    if path is None:
        path = [p]
    result = None
    if path[-1] == q:
        result = path
    else:
        todo = M.free_neighbors(path[-1])
        while todo and result is None:
            n = todo.pop(0)
            if n not in path:
                maze_path(M, p, q, path + [n])
    return result
