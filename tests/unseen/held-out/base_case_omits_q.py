def tail_from(M, here, q, used):
    if here == q:
        return []
    for n in M.free_neighbors(here):
        if n not in used:
            t = tail_from(M, n, q, used + [n])
            if t is not None:
                return [here] + t
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    begin = path or [p]
    t = tail_from(M, begin[-1], q, begin)
    return None if t is None else begin[:-1] + t
