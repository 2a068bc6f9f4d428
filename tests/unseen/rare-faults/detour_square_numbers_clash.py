def number(point):
    return 10 * point.y + point.x


def maze_detour_dist(M, p, q, x):
    """Extra steps to call at x on the way from p to q."""
    direct = maze_path(M, p, q)
    if number(x) in {number(s) for s in direct}:
        return 0  # we pass it anyway
    return dist(M, p, x) + dist(M, x, q) - (len(direct) - 1)
