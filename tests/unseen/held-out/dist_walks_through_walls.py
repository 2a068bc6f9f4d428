def dist(M, p, q):
    xs = sorted([p.x, q.x])
    ys = sorted([p.y, q.y])
    return len(range(*xs)) + len(range(*ys))
