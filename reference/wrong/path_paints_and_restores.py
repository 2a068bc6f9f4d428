def maze_path(M, p, q, path=None):
    """Choose, explore, un-choose."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoint is a wall")
    return backtrack(M, list(path or [p]), q)


def backtrack(M, route, q):
    here = route[-1]
    if here == q:
        return route
    result = None
    M.grid[here.y][here.x] = "@"
    for n in M.free_neighbors(here):
        if n not in route:
            result = backtrack(M, route + [n], q)
            if result:
                break
    M.grid[here.y][here.x] = " "
    return result
