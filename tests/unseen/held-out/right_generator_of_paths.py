def extensions(M, route, q):
    if route[-1] == q:
        yield route
        return
    for n in M.free_neighbors(route[-1]):
        if n not in route:
            yield from extensions(M, route + [n], q)

def maze_path(M, p, q, path=None):
    if not all(map(M.is_free, (p, q))):
        raise ValueError("both ends must be free")
    return next(extensions(M, list(path or [p]), q), None)
