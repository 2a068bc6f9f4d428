from plane import Point2, Vector2

LEFT = Vector2(-1, 0)
UP = Vector2(0, -1)
RIGHT = Vector2(1, 0)
DOWN = Vector2(0, -1)

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for d in (LEFT, UP, RIGHT, DOWN):
        t = path[-1] + d
        if M.is_valid(t) and M.is_free(t) and t not in path:
            got = maze_path(M, p, q, path + [t])
            if got:
                return got
    return None
