def to_goal(M, path):
    if path[-1] == M.goal:
        return path
    for square in M.free_neighbors(path[-1]):
        if square not in path and (done := to_goal(M, path + [square])):
            return done
    return None


def maze_path(M, p, q, path=None):
    """Return a path from p to q that extends path, or None."""
    if any(M.is_blocked(end) for end in (p, q)):
        raise ValueError("p and q must be free squares")
    saved = M.goal
    try:
        M.goal = q
        return to_goal(M, path or [p])
    finally:
        M.goal = saved
