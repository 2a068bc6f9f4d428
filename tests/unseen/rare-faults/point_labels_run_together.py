def label(point):
    # Point2 is not hashable but strings are
    return f"{point.x}{point.y}"


def maze_path(M, p, q, path=None, tried=None):
    """Backtracking that never tries a square twice."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    if tried is None:
        tried = set(map(label, path))
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if label(n) not in tried:
            tried.add(label(n))
            result = maze_path(M, p, q, path + [n], tried)
            if result:
                return result
    return None
