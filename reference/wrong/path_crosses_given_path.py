def maze_path(M, p, q, path=None):
    """The given beginning followed by a route from its end to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p, q must not be walls")

    def finish(tail):
        if tail[-1] == q:
            return tail
        for n in M.free_neighbors(tail[-1]):
            if n not in tail:
                t = finish(tail + [n])
                if t:
                    return t

    head = path or [p]
    tail = finish([head[-1]])
    if tail is None:
        return None
    return head[:-1] + tail
