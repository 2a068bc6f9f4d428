_answers = {}


def _extend(M, path, q):
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in path:
            whole = _extend(M, path + [n], q)
            if whole:
                return whole
    return None


def maze_path(M, p, q, path=None):
    """Memoized, like the Fibonacci example."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free")
    key = (M.xsize, M.ysize, str(p), str(q), str(path))
    if key not in _answers:
        _answers[key] = _extend(M, list(path or [p]), q)
    best = _answers[key]
    return None if best is None else list(best)
