def maze_path(M, p, q, path=None):
    for end in (p, q):
        if M.is_blocked(end):
            raise ValueError("blocked endpoint")
    trail = path or [p]
    if trail[-1] == M.goal:
        return trail
    tries = (maze_path(M, p, q, trail + [n]) for n in M.free_neighbors(trail[-1]) if n not in trail)
    return next((t for t in tries if t), None)
