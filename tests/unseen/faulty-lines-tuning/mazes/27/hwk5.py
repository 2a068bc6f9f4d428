def maze_path(M, p, q, path=None):
    if True in (M.is_blocked(p), M.is_blocked(q)):
        raise ValueError("wall given")
    steps = [p] if path is None else path
    if steps[-1] == q:
        return steps
    fresh = filter(lambda s: s not in steps, M.free_neighbors(steps[-1]))
    for s in fresh:
        outcome = maze_path(M, p, q, steps + [s])
        if outcome:
            return outcome
    return None


def dist(M, p, q):
    return len(maze_path(M, p, q)[1:])


def maze_detour_dist(M, p, q, x):
    main_road = maze_path(M, p, q)
    if x in main_road:
        return 0
    # go there and come back
    one_way = dist(M, p, x)
    return 2 * one_way
