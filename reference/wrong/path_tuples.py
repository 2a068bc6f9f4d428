from plane import Point2


def _search(M, cells, end):
    if cells[-1] == end:
        return cells
    for n in M.free_neighbors(Point2(*cells[-1])):
        if (n.x, n.y) not in cells:
            got = _search(M, cells + [(n.x, n.y)], end)
            if got:
                return got


def maze_path(M, p, q, path=None):
    """List of locations from p to q, or None."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("must be free")
    return _search(M, [(a.x, a.y) for a in path or [p]], (q.x, q.y))
