def dist(M, p, q):
    # moves are only sideways or up and down
    v = q - p
    return abs(v.x) + abs(v.y)
