def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Invalid endpoints")
    if path is None: path = [p]
    if path[-1] == q: return path
    for o in M.free_neighbors(path[-1]):
        if o in path: continue
        t = maze_path(M, p, q, path + [o])
        if t: return t
    return None

def dist(M, p, q):
    count = -1
    for _ in maze_path(M, p, q):
        count += 1
    return count

def maze_detour_dist(M, p, q, x):
    normal = dist(M, p, q)
    to_stop = dist(M, p, x)
    from_stop = dist(M, p, q)
    extra = (to_stop + from_stop) - normal
    return extra
