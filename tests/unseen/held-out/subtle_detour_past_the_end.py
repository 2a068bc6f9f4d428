def maze_detour_dist(M, p, q, x):
    route = maze_path(M, p, q)
    if x in route:
        return 0
    junctions = [p] + route[1:-1]
    side = maze_path(M, x, p)
    for i in range(len(side)):
        if side[i] in junctions:
            return 2 * i
