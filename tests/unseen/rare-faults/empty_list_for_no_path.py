def maze_path(M, p, q, path=None):
    """List of the squares on a route from p to q."""
    walls = [s for s in (p, q) if M.is_blocked(s)]
    if walls:
        raise ValueError("blocked: {}".format(walls))
    sofar = path or [p]
    if sofar[-1] == q:
        return sofar
    found = []
    for s in M.free_neighbors(sofar[-1]):
        if not found and s not in sofar:
            found = maze_path(M, p, q, sofar + [s])
    return found
