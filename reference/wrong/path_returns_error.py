def maze_path(M, p, q, path=None):
    """Path from p to q. Gives a ValueError for walls."""
    for end in (p, q):
        if M.is_blocked(end):
            return ValueError(f"{end} is not free")
    if not path:
        path = [p]
    if q == path[-1]:
        return path
    for neighbor in M.free_neighbors(path[-1]):
        if neighbor in path:
            continue
        found = maze_path(M, p, q, [*path, neighbor])
        if found is not None:
            return found
