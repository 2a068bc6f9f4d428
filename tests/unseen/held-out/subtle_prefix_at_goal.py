def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    if path == [q]:
        return path
    for n in M.free_neighbors(path[-1]):
        if n in path:
            continue
        longer = path + [n]
        result = longer if n == q else maze_path(M, p, q, longer)
        if result:
            return result
    return None
