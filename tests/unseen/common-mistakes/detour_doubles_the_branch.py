def maze_detour_dist(M, p, q, x):
    """Every square off the direct route is walked out and back."""
    direct = {(s.x, s.y) for s in maze_path(M, p, q)}
    errand = {(s.x, s.y) for s in maze_path(M, x, q)}
    return 2 * len(errand - direct)
