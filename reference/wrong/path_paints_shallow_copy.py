import copy


def maze_path(M, p, q, path=None):
    """Solve a scratch copy of M from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("both ends must be open")
    scratch = copy.copy(M)
    prefix = path if path else [p]
    for square in prefix[:-1]:
        scratch.set_blocked(square)

    def onward(square):
        if square == q:
            return [square]
        scratch.set_blocked(square)
        for n in scratch.free_neighbors(square):
            if scratch.is_free(n):
                tail = onward(n)
                if tail:
                    return [square] + tail
        return None

    tail = onward(prefix[-1])
    return prefix[:-1] + tail if tail else None
