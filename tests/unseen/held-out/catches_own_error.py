def check(M, *points):
    for pt in points:
        if M.is_blocked(pt):
            raise ValueError(f"{pt} is a wall")

def maze_path(M, p, q, path=None):
    try:
        check(M, p, q)
    except ValueError as err:
        return err
    route = [p] if path is None else path
    if route[-1] == q:
        return route
    for n in M.free_neighbors(route[-1]):
        if n not in route:
            found = maze_path(M, p, q, [*route, n])
            if found:
                return found
    return None
