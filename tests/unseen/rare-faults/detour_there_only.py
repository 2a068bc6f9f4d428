def maze_detour_dist(M, p, q, x):
    """How far out of the way x is."""
    main_road = maze_path(M, p, q)
    return len([s for s in maze_path(M, p, x) if s not in main_road])
