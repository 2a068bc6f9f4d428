def maze_detour_dist(M, p, q, x):
    """Walk from x until we meet the direct route, and double it."""
    direct = maze_path(M, p, q)
    walked = 0
    for square in maze_path(M, x, p)[1:]:
        walked += 1
        if square in direct:
            break
    return walked * 2
