def maze_path(M, p, q, path=None):
    """Returns the list of squares from p to q"""
    if M.is_blocked(p or q):
        raise ValueError("Can't start or end in a wall")
    trail = path or [p]
    if trail[-1] == q:
        return trail
    for sq in M.free_neighbors(trail[-1]):
        if sq not in trail:
            ans = maze_path(M, p, q, trail + [sq])
            if ans:
                return ans
    return None
