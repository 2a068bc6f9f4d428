MAX_DEPTH = 200

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    if path[-1] == q:
        return path
    if len(path) < MAX_DEPTH:
        for n in M.free_neighbors(path[-1]):
            if n not in path:
                r = maze_path(M, p, q, path + [n])
                if r:
                    return r
    return None
