def maze_detour_dist(M, p, q, x):
    """Extra steps to stop at x."""
    extra = 0
    return extra
