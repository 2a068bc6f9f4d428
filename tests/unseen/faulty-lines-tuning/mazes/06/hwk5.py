def maze_path(M, p, q, path=None):
    for end in (p, q):
        if not M.is_free(end):
            return ValueError(f"{end} is a wall")
    route = path or [p]
    tip = route[-1]
    if tip == q:
        return route
    for move in M.free_neighbors(tip):
        if route.count(move) == 0:
            attempt = maze_path(M, p, q, route + [move])
            if attempt:
                return attempt
    return None
