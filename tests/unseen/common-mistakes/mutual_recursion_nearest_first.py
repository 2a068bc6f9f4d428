def try_each(M, p, q, path, candidates):
    for c in candidates:
        outcome = maze_path(M, p, q, path + [c])
        if outcome is not None:
            return outcome
    return None


def maze_path(M, p, q, path=[]):
    """Backtracking that tries the square nearest q first."""
    if M.grid[p.y][p.x] == "@" or M.grid[q.y][q.x] == "@":
        raise ValueError("wall")
    if not path:
        path = [p]
    if path[-1] == q:
        return path
    unused = filter(lambda s: s not in path, M.free_neighbors(path[-1]))
    return try_each(M, p, q, path, sorted(unused, key=lambda s: abs(q - s)))
