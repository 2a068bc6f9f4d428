def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    route = list(path or [p])
    todo = [iter(M.free_neighbors(route[-1]))]
    while todo:
        if route[-1] == q:
            return route
        n = next(todo[-1], None)
        if n is None:
            todo.pop()
            route.pop()
        elif n not in route:
            route.append(n)
            todo.append(iter(M.free_neighbors(n)))
    return None
