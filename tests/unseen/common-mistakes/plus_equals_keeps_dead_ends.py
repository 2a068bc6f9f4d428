def maze_path(M, p, q, path=None):
    """Walk from p until q is found."""
    if True in (M.is_blocked(p), M.is_blocked(q)):
        raise ValueError("cannot start or end in a wall")
    if path is None:
        path = [p]
    here = path[-1]
    if here == q:
        return path
    for move in M.free_neighbors(here):
        if move not in path:
            longer = path
            longer += [move]
            answer = maze_path(M, p, q, longer)
            if answer is not None:
                return answer
    return None
