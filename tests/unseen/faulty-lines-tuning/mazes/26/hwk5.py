# problem 1
def maze_path(M, p, q, path=None):
    if not M.is_free(p) or not M.is_free(q):
        raise ValueError("not a free square")
    if path is None:
        return maze_path(M, p, q, [p])
    if path[-1] == q:
        return path
    for z in M.free_neighbors(path[-1]):
        if z not in path:
            L = maze_path(M, p, q, path + [z])
            if L:
                return L
    return None

# problem 2
def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1

# problem 3
def maze_detour_dist(M, p, q, x):
    leg1 = dist(M, p, x)
    leg2 = dist(M, x, q)
    total = leg1 + leg2
    return total
