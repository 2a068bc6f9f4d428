visited = set()


def maze_path(M, p, q, path=None):
    """Depth first search that does not try a square twice."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoints have to be free")
    if path is None:
        path = [p]
    here = path[-1]
    if here == q:
        return path
    visited.add((here.x, here.y))
    for n in M.free_neighbors(here):
        if (n.x, n.y) in visited or n in path:
            continue
        out = maze_path(M, p, q, path + [n])
        if out:
            return out
    return None
