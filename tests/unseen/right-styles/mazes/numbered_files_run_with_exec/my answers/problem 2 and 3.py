def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1

def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
