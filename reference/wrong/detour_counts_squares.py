def maze_detour_dist(M, p, q, x):
    """Extra distance if you stop at x on the way."""
    direct = maze_path(M, p, q)
    with_stop = maze_path(M, p, x) + maze_path(M, x, q)
    return len(with_stop) - len(direct)
