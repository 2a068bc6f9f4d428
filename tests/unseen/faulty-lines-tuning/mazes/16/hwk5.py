from plane import Point2

def around(pt):
    return [Point2(pt.x - 1, pt.y), Point2(pt.x, pt.y - 1),
            Point2(pt.x + 1, pt.y), Point2(pt.x, pt.y + 1)]

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Point is in a wall")
    if not path:
        path = [p]
    if path[-1] == q:
        return path
    for a in around(path[-1]):
        if M.is_free(a) and a not in path:
            b = maze_path(M, p, q, path + [a])
            if b != None:
                return b
    return None
