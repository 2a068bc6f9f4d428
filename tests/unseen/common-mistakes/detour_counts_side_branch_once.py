def maze_detour_dist(M, p, q, x):
    """Extra steps needed to visit x."""
    main_road = maze_path(M, p, q)
    side_road = [s for s in maze_path(M, p, x) if s not in main_road]
    return len(side_road)
