MAX_DEPTH = 200


def maze_path(M, p, q, path=None):
    """Backtracking search for a path from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoint in wall")
    if path is None:
        path = [p]
    if len(path) > MAX_DEPTH:
        return None
    if path[-1] == q:
        return path
    for cell in M.free_neighbors(path[-1]):
        if cell not in path:
            outcome = maze_path(M, p, q, path + [cell])
            if outcome is not None:
                return outcome
    return None
