def label(pt):
    return str(pt.x) + str(pt.y)

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    if path[-1] == q:
        return path
    used = set(map(label, path))
    for n in M.free_neighbors(path[-1]):
        if label(n) not in used:
            r = maze_path(M, p, q, path + [n])
            if r:
                return r
    return None
