def _extend(M, route, q, visited):
    tip = route[-1]
    visited[tip.y][tip.x] = True
    if tip == q:
        return route
    for nb in M.free_neighbors(tip):
        if not visited[nb.y][nb.x]:
            full = _extend(M, route + [nb], q, visited)
            if full is not None:
                return full
    return None


def maze_path(M, p, q, path=None):
    """Extend path (or just [p]) until it gets to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoints must be free squares")
    visited = [[False for _ in range(M.xsize)] for _ in range(M.ysize)]
    return _extend(M, path or [p], q, visited)
