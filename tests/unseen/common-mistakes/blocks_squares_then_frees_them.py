def go(M, at, q):
    if at == q:
        return [at]
    M.set_blocked(at)
    tail = None
    for n in M.free_neighbors(at):
        tail = go(M, n, q)
        if tail:
            break
    M.set_free(at)
    return [at] + tail if tail else None


def maze_path(M, p, q, path=None):
    """Backtrack from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("not a free square")
    if path is None:
        path = [p]
    behind = path[:-1]
    for b in behind:
        M.set_blocked(b)
    ending = go(M, path[-1], q)
    for b in behind:
        M.set_free(b)
    if ending is None:
        return None
    return behind + ending
