def dist(M, p, q):
    """Steps from p to q in a perfect maze."""
    gap = abs(p.x - q.x) + abs(p.y - q.y)
    if gap <= 2:
        return gap
    route = maze_path(M, p, q)
    return len(route) - 1
