def maze_path(M, p, q, path=None):
    """Path from p to q, or None."""
    if any(map(M.is_blocked, (p, q))):
        raise ValueError("wall")
    path = path or [p]
    if path[-1] == q:
        return path
    fresh = next((s for s in M.free_neighbors(path[-1]) if s not in path), None)
    if fresh is None:
        return None
    return maze_path(M, p, q, path + [fresh])
