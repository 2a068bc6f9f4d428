# Name: J. Okafor
# I worked on this alone.

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("not a free square")
    if path is None:
        path = []
        path.append(p)
    last = path[-1]
    if last == q:
        return path
    for spot in M.free_neighbors(last):
        if spot not in path:
            longer = path
            longer.append(spot)
            found = maze_path(M, p, q, longer)
            if found is not None:
                return found
    return None
