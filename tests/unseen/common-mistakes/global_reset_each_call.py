from plane import Vector2

MOVES = [Vector2(0, 1), Vector2(1, 0), Vector2(0, -1), Vector2(-1, 0)]
tried = set()


def helper(M, here, q):
    tried.add(str(here))
    if here == q:
        return []
    for v in MOVES:
        there = here + v
        if M.is_valid(there) and M.is_free(there) and str(there) not in tried:
            rest = helper(M, there, q)
            if rest is not None:
                rest.insert(0, there)
                return rest
    return None


def maze_path(M, p, q, path=None):
    """Find a path from p to q."""
    global tried
    print("solving", p, "to", q)
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked square")
    if path is None:
        path = [p]
    tried = set(map(str, path))
    rest = helper(M, path[-1], q)
    if rest is None:
        print("no luck")
        return None
    return list(path) + rest
