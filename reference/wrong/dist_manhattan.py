def dist(M, p, q):
    """Number of steps between p and q"""
    v = q - p
    return abs(v.x) + abs(v.y)
