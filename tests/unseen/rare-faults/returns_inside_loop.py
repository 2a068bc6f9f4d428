def maze_path(M, p, q, path=None):
    # walls first
    if M.is_blocked(p):
        raise ValueError("p is a wall")
    if M.is_blocked(q):
        raise ValueError("q is a wall")
    if path == None:
        path = [p]
    # base case
    if path[-1] == q:
        return path
    # recursive case
    choices = [c for c in M.free_neighbors(path[-1]) if c not in path]
    for c in choices:
        return maze_path(M, p, q, path + [c])
    return None
