def maze_detour_dist(M, p, q, x):
    """Walk from x until we meet the direct route, then double it."""
    direct = maze_path(M, p, q)
    wayBack = maze_path(M, x, p)
    steps = 0
    for spot in wayBack[1:]:
        steps += 1
        if spot in direct:
            break
    return 2 * steps
