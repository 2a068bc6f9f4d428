def spread(M, routes, q, seen):
    if not routes:
        return None
    longer = []
    for r in routes:
        if r[-1] == q:
            return r
        for n in M.free_neighbors(r[-1]):
            if repr(n) not in seen:
                seen.add(repr(n))
                longer.append(r + [n])
    return spread(M, longer, q, seen)

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    first = list(path or [p])
    return spread(M, [first], q, {repr(s) for s in first})
