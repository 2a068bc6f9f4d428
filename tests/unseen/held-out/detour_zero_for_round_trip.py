from itertools import combinations

def maze_detour_dist(M, p, q, x):
    if any(a == b for a, b in combinations([p, q, x], 2)):
        return 0
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
