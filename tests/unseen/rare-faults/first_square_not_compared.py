def crosses(path, square):
    # newest first, as that is where a repeat usually is
    if len(path) > 1 and square == path[-2]:
        return True
    for i in range(len(path) - 3, 0, -1):
        if path[i] == square:
            return True
    return False


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("must begin and end on free squares")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for square in M.free_neighbors(path[-1]):
        if not crosses(path, square):
            out = maze_path(M, p, q, path + [square])
            if out is not None:
                return out
    return None
