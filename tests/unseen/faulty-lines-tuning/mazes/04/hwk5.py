def explore(M, trail, target):
    here = trail[-1]
    if here == target:
        return True
    for step in M.free_neighbors(here):
        if step not in trail:
            trail.append(step)
            if explore(M, trail, target):
                return True
    return False


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    trail = list(path) if path else [p]
    if explore(M, trail, q):
        return trail
    return None
