def maze_path(M, p, q, path=None):
    if M.is_blocked(p or q):
        raise ValueError("p or q is a wall")
    if path is None:
        path = [p]
    end = path[-1]
    if end == q:
        return path
    fresh = filter(lambda s: s not in path, M.free_neighbors(end))
    for s in fresh:
        sol = maze_path(M, p, q, path + [s])
        if sol:
            return sol
    return None

def dist(M, p, q):
    route = maze_path(M, p, q)
    return len(route) - 1

def maze_detour_dist(M, p, q, x):
    direct = dist(M, p, q)
    return abs(direct - dist(M, p, x) + dist(M, x, q))
