def maze_detour_dist(M, p, q, x):
    """Find where the two routes fork; the rest is walked twice."""
    to_q = maze_path(M, p, q)
    to_x = maze_path(M, p, x)
    if len(to_q) == 1:
        return len(to_x) - 1  # no routes to compare
    same = 0
    while same < min(len(to_q), len(to_x)) and to_q[same] == to_x[same]:
        same += 1
    return 2 * (len(to_x) - same)
