def maze_path(M, p, q, path=None):
    """Keeps a stack of partial paths still to be tried."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q need to be free")
    todo = [path or [p]]
    while todo:
        partial = todo.pop()
        if partial[-1] == q:
            return partial
        for n in M.free_neighbors(partial[-1]):
            if n not in partial:
                todo.append(partial + [n])
    return None
