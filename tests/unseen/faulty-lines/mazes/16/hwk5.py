def maze_path(M, p, q, path=None):
    if (M.is_blocked(p)) or (M.is_blocked(q)):
        raise ValueError("Invalid")

    if (path is None):
        path = [p]

    if (path[-1] == q):
        return (path)

    for i in M.free_neighbors(path[-1]):
        if (i not in path):
            temp = path[:].append(i)
            ans = maze_path(M, p, q, temp)
            if (ans is not None):
                return (ans)

    return (None)
