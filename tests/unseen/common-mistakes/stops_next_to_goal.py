def maze_path(M, p, q, path=None):
    """Find a list of squares joining p and q."""
    for end in [p, q]:
        if M.is_blocked(end):
            raise ValueError(str(end) + " is a wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    around = [a for a in M.free_neighbors(path[-1]) if a not in path]
    if q in around:
        return path
    for a in around:
        rest = maze_path(M, p, q, path + [a])
        if rest is not None:
            return rest
    return None
