def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    if path[-1] == q:
        return path
    for k in M.free_neighbors(path[-1]):
        if k not in path and (w := maze_path(M, p, q, path + [k])):
            return w

def dist(M, p, q):
    """Number of steps from p to q"""
    squares = maze_path(M, p, q)
    return len(squares)

def maze_detour_dist(M, p, q, x):
    """Extra steps needed to visit x"""
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
