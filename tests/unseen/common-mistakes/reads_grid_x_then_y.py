from plane import Point2


def can_enter(M, x, y):
    if x < 0 or y < 0 or x >= M.xsize or y >= M.ysize:
        return False
    return M.grid[x][y] == " "


def maze_path(M, p, q, path=None):
    """Tries right, down, left and up from each square."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    x = path[-1].x
    y = path[-1].y
    for a, b in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if can_enter(M, a, b) and Point2(a, b) not in path:
            sol = maze_path(M, p, q, path + [Point2(a, b)])
            if sol:
                return sol
    return None
