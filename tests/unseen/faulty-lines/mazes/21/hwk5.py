def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Point is in a wall")
    if path is None:
        path = [p]
    position = p
    if position == q:
        return path
    # try every direction
    for direction in M.free_neighbors(position):
        if direction in path:
            pass
        else:
            outcome = maze_path(M, direction, q, path + [direction])
            if outcome is not None:
                return outcome
    return None
