def maze_path(M, p, q, path=None):
    """Recursive backtracking from p to q."""
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    options = [n for n in M.free_neighbors(path[-1]) if n not in path]
    for n in options:
        attempt = maze_path(M, p, q, path + [n])
        if attempt is not None:
            return attempt
    return None
