def dist(M, p, q):
    route = maze_path(M, p, q)
    return round(sum(abs(b - a) for a, b in zip(route, route[1:])))
