def maze_path(M, p, q, path=None):
    '''solves the maze from p to q'''
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError
    if path == None:
        path = [p]
    if path[-1] == q:
        return path
    else:
        for nextSquare in M.free_neighbors(path[-1]):
            if nextSquare not in path:
                worked = maze_path(M, p, q, path + [nextSquare])
                if worked != False:
                    return worked
        return False
