def maze_detour_dist(M, p, q, x):
    total = 0
    for sign, a, b in [(1, p, x), (1, x, q), (-1, p, q)]:
        total += sign * dist(M, a, b)
    return total
