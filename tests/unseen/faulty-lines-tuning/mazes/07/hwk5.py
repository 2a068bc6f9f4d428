from plane import Point2

def maze_path(M, p, q, path=None):
    '''returns a list of points from p to q'''
    if M.is_blocked(p) == True or M.is_blocked(q) == True:
        raise ValueError
    if path is None:
        path = [p]
    last = path[-1]
    if last == q:
        return path
    recent = path[-2:]
    for spot in M.free_neighbors(last):
        if spot in recent:
            continue
        found = maze_path(M, p, q, path + [spot])
        if found:
            return found
    return None
