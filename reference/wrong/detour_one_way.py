def maze_detour_dist(M, p, q, x):
    """Counts the squares you only visit because of x."""
    main = maze_path(M, p, q)
    extra = 0
    for square in maze_path(M, p, x):
        if square not in main:
            extra += 1
    return extra
