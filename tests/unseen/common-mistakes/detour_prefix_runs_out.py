def maze_detour_dist(M, p, q, x):
    """Twice the distance from the fork to x."""
    to_q = maze_path(M, p, q)
    to_x = maze_path(M, p, x)
    if x in to_q:
        return 0
    shared = 0
    while to_q[shared] == to_x[shared]:
        shared += 1
    return 2 * (len(to_x) - shared)
