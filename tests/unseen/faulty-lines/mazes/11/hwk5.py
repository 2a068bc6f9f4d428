from plane import Point2, Vector2

DIRS = [Vector2(1, 0), Vector2(0, 1), Vector2(-1, 0), Vector2(0, -1)]

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall!")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for d in DIRS:
        n = path[-1] + d
        if M.is_free(n) and n not in path:
            r = maze_path(M, p, q, path + [n])
            if r:
                return r
    return None
