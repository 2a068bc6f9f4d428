from plane import Point2


def maze_path(M, p, q, path=None):
    """Try left, up, right and down from the end of the path."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for dx, dy in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
        x = path[-1].x + dx
        y = path[-1].y + dy
        if x < 0 or y < 0 or x >= M.xsize or y >= M.ysize:
            continue
        if M.grid[x][y] == " " and Point2(x, y) not in path:
            full = maze_path(M, p, q, path + [Point2(x, y)])
            if full:
                return full
    return None
