def maze_path(M, p, q, path=None):
    """Find a path from p to q in the maze M, or return None."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free")
    if path == None:
        path = [M.start]
    if path[-1] == q:
        return path
    for step in M.free_neighbors(path[-1]):
        if step in path:
            continue
        soln = maze_path(M, p, q, path + [step])
        if soln != None:
            return soln
    return None
