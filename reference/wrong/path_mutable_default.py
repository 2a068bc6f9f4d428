def maze_path(M, p, q, path=[]):
    """Find a way from p to q"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q is blocked")
    if path is None:
        path = []
    if len(path) == 0:
        path.append(p)  # first call
    if path[-1] == q:
        return path[:]
    for spot in M.free_neighbors(path[-1]):
        if spot not in path:
            answer = maze_path(M, p, q, path + [spot])
            if answer is not None:
                return answer
    return None
