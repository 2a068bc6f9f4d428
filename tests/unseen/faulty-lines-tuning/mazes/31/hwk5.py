from plane import Point2

def can_stand(M, x, y):
    if x < 0 or y < 0 or x >= M.xsize or y >= M.ysize:
        return False
    return M.grid[x][y] == " "

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    x, y = path[-1].x, path[-1].y
    if x == q.x and y == q.y:
        return path
    for a, b in [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]:
        if can_stand(M, a, b) and Point2(a, b) not in path:
            rest = maze_path(M, p, q, path + [Point2(a, b)])
            if rest:
                return rest
    return None
