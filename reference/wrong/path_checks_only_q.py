def maze_path(M, p, q, path=None):
    """Solve M between two given points."""
    if M.is_free(q) == False:
        raise ValueError("{} is a wall".format(q))
    if path == None:
        path = [p]
    last = path[len(path) - 1]
    if last == q:
        return path
    for i in M.free_neighbors(last):
        if not i in path:
            newpath = list(path)
            newpath.append(i)
            s = maze_path(M, p, q, newpath)
            if s != None:
                return s
    return None
