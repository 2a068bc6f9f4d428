def maze_path(M, p, q, path=None):
    """Path between p and q."""
    if path is None:
        path = [p]
    for point in p, q:
        if M.is_blocked:
            raise ValueError(str(point) + " is a wall")
    if path[-1] == q:
        return path
    for point in M.free_neighbors(path[-1]):
        if point not in path:
            found = maze_path(M, p, q, path + [point])
            if found:
                return found
