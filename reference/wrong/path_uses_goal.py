def maze_path(M, p, q, path=None):
    "Adapted from the solver in lecture"
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("blocked endpoint")
    if path is None:
        path = [p]

    current = path[-1]
    if current == M.goal:
        # solved!
        return path

    for nxt in M.free_neighbors(current):
        if nxt not in path:
            result = maze_path(M, p, q, path + [nxt])
            if result:
                return result
