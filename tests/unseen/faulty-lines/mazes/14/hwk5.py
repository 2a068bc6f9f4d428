def is_done(path, q):
    return path[-1] is q

def choices(M, path):
    result = []
    for n in M.free_neighbors(path[-1]):
        if not n in path:
            result.append(n)
    return result

def maze_path(M, p, q, path=None):
    if M.is_blocked(q) or M.is_blocked(p):
        raise ValueError("That is a wall")
    if path is None:
        path = [p]
    if is_done(path, q):
        return path
    for c in choices(M, path):
        sol = maze_path(M, p, q, path + [c])
        if sol is not None:
            return sol
    return None
