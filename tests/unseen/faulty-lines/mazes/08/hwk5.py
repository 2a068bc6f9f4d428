def maze_path(M, p, q, path=None):
    """Return a list of points from p to q, or None."""
    if any(M.is_blocked(pt) for pt in [p, q]):
        raise ValueError("Cannot start or end in a wall")
    walked = path if path else [p]
    if walked[-1] == q:
        return walked
    for neighbor in M.free_neighbors(walked[-1]):
        if neighbor not in walked:
            result = maze_path(M, p, q, walked + [neighbor])
            if result:
                return result
    return None


def dist(M, p, q):
    """Number of steps between p and q."""
    return len(maze_path(M, p, q)[1:])


def maze_detour_dist(M, p, q, x):
    """Steps when stopping at x."""
    first_leg = dist(M, p, x)
    second_leg = dist(M, x, q)
    total = first_leg + second_leg
    return total
