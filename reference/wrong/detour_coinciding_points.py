def maze_detour_dist(M, p, q, x):
    """Additional steps needed to visit x."""
    if p == q or p == x or q == x:
        return 0
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
