def extensions(M, route, q):
    if route[-1] == q:
        yield route
    else:
        for step in M.free_neighbors(route[-1]):
            if step not in route:
                yield from extensions(M, route + [step], q)


def maze_path(M, p, q, path=None):
    """The first path from p to q that extends path."""
    if not all(M.is_free(end) for end in (p, q)):
        raise ValueError("both ends must be free")
    return next(extensions(M, list(path or [p]), q), None)
