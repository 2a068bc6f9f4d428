def maze_path(M, p, q, path=None):
    """Extend path until it reaches q; None if that can't be done."""
    if path is None:
        # set-up for the outermost call
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("p and q must both be free")
        path = [p]
    if path[-1] == q:
        return path
    for ahead in M.free_neighbors(path[-1]):
        if ahead not in path:
            complete = maze_path(M, p, q, path + [ahead])
            if complete is not None:
                return complete
    return None
