def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError()
    if path is None:
        return maze_path(M, p, q, [p])
    if path[-1] == q:
        return path
    for s in M.free_neighbors(path[-1]):
        if s not in path and (r := maze_path(M, p, q, path + [s])):
            return r

def dist(M, p, q):
    steps = -1
    for _ in maze_path(M, p, q):
        steps += 1
    return steps

def maze_detour_dist(M, p, q, x):
    # go out to x and come back again
    main = maze_path(M, p, q)
    if x in main:
        return 0
    out = min(dist(M, s, x) for s in (p, q))
    return 2 * out
