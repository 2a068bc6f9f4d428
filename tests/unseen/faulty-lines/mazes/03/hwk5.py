def maze_path(M, p, q, path=None):
    for end in (p, q):
        if M.is_blocked(end):
            raise ValueError("{} is blocked".format(end))
    trail = [p] if path is None else list(path)

    def go():
        if trail[-1] == q:
            return True
        for step in M.free_neighbors(trail[-1]):
            if step not in trail:
                trail.append(step)
                if go():
                    return True
        return False

    if go():
        return trail
    return None
