dead_ends = []

def extend(M, q, path):
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in path and n not in dead_ends:
            done = extend(M, q, path + [n])
            if done:
                return done
    dead_ends.append(path[-1])
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        return None
    if path is None:
        path = [p]
    return extend(M, q, path)
