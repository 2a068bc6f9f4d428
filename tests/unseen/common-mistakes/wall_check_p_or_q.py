def maze_path(M, p, q, path=None):
    "Find a way from p to q"
    if M.is_blocked(p or q):
        raise ValueError("that is a wall")
    trail = path if path else [p]
    if trail[-1] == q:
        return trail
    options = [n for n in M.free_neighbors(trail[-1]) if n not in trail]
    while options:
        attempt = maze_path(M, p, q, [*trail, options.pop()])
        if attempt:
            return attempt
