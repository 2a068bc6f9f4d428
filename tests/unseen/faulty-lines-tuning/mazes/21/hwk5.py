def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    prefix = path if path else [p]
    seen = list(prefix)

    def visit(s):
        if s == q:
            return []
        for n in M.free_neighbors(s):
            if n not in seen:
                seen.append(n)
                tail = visit(n)
                if tail is not None:
                    return tail + [n]
        return None

    ending = visit(prefix[-1])
    if ending is None:
        return None
    return prefix + ending
