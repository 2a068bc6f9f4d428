def solvemaze(M, path=None):
    if path == None:
        path = [M.start]
    if path[-1] == M.goal:
        return path
    for x in M.free_neighbors(path[-1]):
        if x not in path:
            sol = solvemaze(M, path + [x])
            if sol != None:
                return sol
    return None


def maze_path(M, p, q, path=None):
    """Reuses the class solver"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q is a wall")
    M.start = p
    M.goal = q
    return solvemaze(M, path)
