def maze_path(M, p, q, path=None):
    if M.is_blocked(p):
        raise ValueError("p is a wall")
    if M.is_blocked(q):
        raise ValueError("q is a wall")
    if path == None:
        path = [p]
    current = path[len(path) - 1]
    if current == q:
        return path
    options = [s for s in M.free_neighbors(current) if s not in path]
    for s in options:
        result = maze_path(M, p, q, path + [s])
        return result
    return None
