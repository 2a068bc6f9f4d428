def maze_path(M, p, q, path=None):
    """Backtracking solver with any start and end."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("start/end is a wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for candidate in M.free_neighbors(path[-1]):
        if len(path) >= 2 and candidate == path[-2]:
            continue  # came from there
        solution = maze_path(M, p, q, path + [candidate])
        if solution is not None:
            return solution
    return None
