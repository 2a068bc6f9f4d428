def tripLength(M, *stops):
    total = 0
    for i in range(1, len(stops)):
        total += dist(M, stops[i - 1], stops[i])
    return total


def maze_detour_dist(M, p, q, x):
    """The trip with the stop, less the trip without it."""
    return tripLength(M, p, x, q) - tripLength(M, p, q)
