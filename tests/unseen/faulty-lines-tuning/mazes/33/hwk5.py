def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        return None
    if path is None:
        path = [p]
    end = path[-1]
    if end == q:
        return path
    for adj in M.free_neighbors(end):
        if adj not in path:
            temp = maze_path(M, p, q, path + [adj])
            if temp != None:
                return temp
    return None

def dist(M, p, q):
    temp = maze_path(M, p, q)
    return len(temp) - 1

def maze_detour_dist(M, p, q, x):
    d1 = dist(M, p, q)
    d2 = dist(M, p, x) + dist(M, x, q)
    return d1 - d2
