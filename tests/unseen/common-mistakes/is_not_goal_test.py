def maze_path(M, p, q, path=None):
    '''gives the path from p to q'''
    if M.is_free(p) is False or M.is_free(q) is False:
        raise ValueError('p or q is a wall')
    if path is None:
        path = [p]
    if path[-1] is not q:
        for i in M.free_neighbors(path[-1]):
            if i not in path:
                x = maze_path(M, p, q, path + [i])
                if x is not None:
                    return x
        return None
    else:
        return path
