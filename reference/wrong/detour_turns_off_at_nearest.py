def maze_detour_dist(M, p, q, x):
    """Find where to turn off for x, then double the side trip."""
    route = maze_path(M, p, q)
    turnoff = min(route, key=lambda s: abs(s - x))
    return 2 * dist(M, turnoff, x)
