def maze_path(M, p, q, path=None):
    def onward(here, came_from):
        if here == q:
            return [here]
        for n in M.free_neighbors(here):
            if n != came_from:
                rest = onward(n, here)
                if rest:
                    return [here] + rest
        return None

    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    tail = onward(path[-1], path[-2] if len(path) > 1 else None)
    return path[:-1] + tail if tail else None
