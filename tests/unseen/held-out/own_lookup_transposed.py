from plane import Point2

def open_square(M, x, y):
    return 0 <= x < len(M.grid) and 0 <= y < len(M.grid[0]) and M.grid[x][y] == " "

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    seen = [(s.x, s.y) for s in path]

    def go(route):
        if route[-1] == q:
            return route
        x, y = route[-1].x, route[-1].y
        for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if open_square(M, a, b) and (a, b) not in seen:
                seen.append((a, b))
                r = go(route + [Point2(a, b)])
                if r:
                    return r

    return go(path)
