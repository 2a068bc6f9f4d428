def maze_path(M, p, q, path=None):
    if M.is_blocked(p):
        raise ValueError("start is a wall")
    elif M.is_blocked(p):
        raise ValueError("end is a wall")

    if path is None:
        path = []
        path.append(p)

    if path[-1] == q:
        return path

    for place in M.free_neighbors(path[-1]):
        if place not in path:
            worked = maze_path(M, p, q, path + [place])
            if worked:
                return worked
    return False
