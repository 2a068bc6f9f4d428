def maze_path(M, p, q, path=None):
    """Backtracking search from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("an endpoint is blocked")
    walk = [p] if path is None else path[:]
    choices = [iter(M.free_neighbors(walk[-1]))]
    while choices:
        if walk[-1] == q:
            return walk
        for square in choices[-1]:
            if square not in walk:
                walk.append(square)
                choices.append(iter(M.free_neighbors(square)))
                break
        else:
            choices.pop()
            walk.pop()
    return None
