def maze_path(M, p, q, path=None):
    so_far = [p] if path is None else path
    if p == q and len(so_far) == 1:
        return so_far
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("can't start or end in a wall")
    if so_far[-1] == q:
        return so_far
    for n in M.free_neighbors(so_far[-1]):
        if n not in so_far:
            full = maze_path(M, p, q, so_far + [n])
            if full:
                return full
