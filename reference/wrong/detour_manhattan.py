def blocks(a, b):
    return abs(a.x - b.x) + abs(a.y - b.y)


def maze_detour_dist(M, p, q, x):
    """How much longer p -> x -> q is than p -> q"""
    return blocks(p, x) + blocks(x, q) - blocks(p, q)
