def maze_detour_dist(M, p, q, x):
    """Length of the detour through x."""
    if p == q or p == x or q == x:
        return 0
    legs = {"there": dist(M, p, x), "onward": dist(M, x, q), "direct": dist(M, p, q)}
    return legs["there"] + legs["onward"] - legs["direct"]
