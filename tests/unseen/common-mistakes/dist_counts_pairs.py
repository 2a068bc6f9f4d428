def dist(M, p, q):
    """One step for each pair of squares in a row."""
    route = maze_path(M, p, q)
    return len(list(zip(route, route[1:])))
