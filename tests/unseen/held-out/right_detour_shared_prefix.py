def maze_detour_dist(M, p, q, x):
    shared = sum(a == b for a, b in zip(maze_path(M, x, p), maze_path(M, x, q)))
    return 2 * (shared - 1)
