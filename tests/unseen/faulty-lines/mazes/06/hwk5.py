def maze_path(M, p, q, path=None):
    '''recursive backtracking'''
    if M.is_free(p) == False or M.is_free(q) == False:
        raise ValueError('wall')
    if not path:
        path = [p]
    loc = path[-1]
    if loc == q:
        return path
    recent = path[-2:]
    steps = [s for s in M.free_neighbors(loc) if s not in recent]
    for s in steps:
        attempt = maze_path(M, p, q, path + [s])
        if attempt != None:
            return attempt
    return None
