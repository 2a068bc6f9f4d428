def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = [p] if path is None else path
    if path[-1] is not q:
        for n in M.free_neighbors(path[-1]):
            if n not in path:
                attempt = maze_path(M, p, q, path + [n])
                if attempt is not None:
                    return attempt
        return None
    return path
