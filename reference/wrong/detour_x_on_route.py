def maze_detour_dist(M, p, q, x):
    """Go from the closest other square of the route to x and back."""
    trips = [dist(M, s, x) for s in maze_path(M, p, q) if s != x]
    return 2 * min(trips, default=0)
