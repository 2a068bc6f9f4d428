class EndIsAWall(ValueError):
    pass


def maze_path(M, p, q, path=None):
    for end in p, q:
        if not M.is_free(end):
            raise EndIsAWall(end)
    trail = list(path or [p])
    return trail if extend(M, trail, q, set(map(repr, trail))) else None


def extend(M, trail, q, seen):
    if trail[-1] == q:
        return True
    for n in reversed(M.free_neighbors(trail[-1])):
        if repr(n) not in seen:
            seen.add(repr(n))
            trail.append(n)
            if extend(M, trail, q, seen):
                return True
            del trail[-1]
    return False
