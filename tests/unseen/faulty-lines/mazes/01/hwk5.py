# Homework 5
def maze_path(M, p, q, path=None):
    """Find a path from p to q."""
    if M.is_blocked(p) and M.is_blocked(q):
        raise ValueError("endpoint is a wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in path:
            res = maze_path(M, p, q, path + [n])
            if res is not None:
                return res
    return None
