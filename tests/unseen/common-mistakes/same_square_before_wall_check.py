def maze_path(M, p, q, path=None):
    """Recursively look for q starting at p."""
    if path is None:
        path = [p]

    # base case
    if path[-1] == q:
        return path

    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q is in a wall")

    # recursive case
    tries = (maze_path(M, p, q, path + [n]) for n in M.free_neighbors(path[-1]) if n not in path)
    for t in tries:
        if t:
            return t
    return None
