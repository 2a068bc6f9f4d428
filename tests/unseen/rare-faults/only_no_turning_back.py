def maze_path(M, p, q, path=None):
    """Walk from p to q, backing out of dead ends."""
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("endpoints must be free")
    walk = path if path else [p]
    if walk[-1] == q:
        return walk
    came_from = walk[-2] if len(walk) > 1 else None
    for ahead in M.free_neighbors(walk[-1]):
        if ahead == came_from:
            continue
        outcome = maze_path(M, p, q, walk + [ahead])
        if outcome:
            return outcome
    return None
