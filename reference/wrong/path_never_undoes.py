def maze_path(M, p, q, path=None):
    """Builds up path one square at a time until it gets to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("not a free square")
    if path is None:
        path = [p]
    cur = path[-1]
    if cur == q:
        return path
    for move in M.free_neighbors(cur):
        if move not in path:
            path.append(move)
            if maze_path(M, p, q, path) is not None:
                return path
    return None
