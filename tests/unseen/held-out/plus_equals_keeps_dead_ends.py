def maze_path(M, p, q, path=None):
    if True in [M.is_blocked(p), M.is_blocked(q)]:
        raise ValueError
    if not path:
        path = [p]
    if path[-1] == q:
        return path
    options = M.free_neighbors(path[-1])
    while options:
        step = options.pop()
        if step not in path:
            path += [step]
            if maze_path(M, p, q, path):
                return path
    return None
