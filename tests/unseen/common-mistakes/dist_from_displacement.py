def dist(M, p, q):
    """Steps across plus steps down."""
    v = q - p
    return sum(abs(part) for part in (v.x, v.y))
