MAX_DEPTH = 225  # stay well clear of RecursionError


def maze_path(M, p, q, path=None):
    """Recursive backtracking from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked endpoint")
    path = path or [p]
    if path[-1] == q:
        return path
    if len(path) > MAX_DEPTH:
        return None
    for move in M.free_neighbors(path[-1]):
        if move not in path:
            done = maze_path(M, p, q, path + [move])
            if done:
                return done
    return None
