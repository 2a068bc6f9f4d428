def maze_path(M, p, q, path=None):
    """Looks one square ahead to save a call."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall at p or q")
    if path is None:
        path = [p]
    if p == q and len(path) == 1:
        return path
    ahead = [s for s in M.free_neighbors(path[-1]) if s not in path]
    if q in ahead:
        return path + [q]
    for s in ahead:
        answer = maze_path(M, p, q, path + [s])
        if answer is not None:
            return answer
    return None
