def maze_path(M, p, q, path=None):
    '''finds a way through the maze'''
    if M.is_blocked(p) == True or M.is_blocked(q) == True:
        raise ValueError('not free')
    if path is None:
        path = [p]
    now = path[-1]
    if now == q:
        return path
    for i in M.free_neighbors(now):
        if i not in path:
            longer = path
            longer += [i]
            if maze_path(M, p, q, longer) is not None:
                return longer
    return None
