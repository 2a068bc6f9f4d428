def checkEnds(M, *ends):
    for e in ends:
        if not M.is_free(e):
            raise ValueError("{} is blocked".format(e))


def maze_path(M, p, q, path=None):
    """Returns the list of points between p and q"""
    try:
        checkEnds(M, p, q)
    except ValueError as err:
        return err
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for nextPoint in M.free_neighbors(path[-1]):
        if path.count(nextPoint) == 0:
            path.append(nextPoint)
            if maze_path(M, p, q, path) is not None:
                return path
            del path[-1]
    return None
