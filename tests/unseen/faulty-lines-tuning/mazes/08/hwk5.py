def _go(M, q, walked):
    if walked[-1] is q:
        return walked
    for nxt in M.free_neighbors(walked[-1]):
        if nxt not in walked:
            r = _go(M, q, walked + [nxt])
            if r is not None:
                return r
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free")
    if path is None:
        return _go(M, q, [p])
    else:
        return _go(M, q, path)
