import maze


def flood(scratch, route, q):
    if route[-1] == q:
        return route
    scratch.set_blocked(route[-1])
    for nxt in scratch.free_neighbors(route[-1]):
        if scratch.is_free(nxt):
            out = flood(scratch, route + [nxt], q)
            if out is not None:
                return out
    return None


def maze_path(M, p, q, path=None):
    """Search a scratch maze for a path from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q can't be walls")
    scratch = maze.Maze(M.xsize, M.ysize)
    scratch.grid = M.grid.copy()
    if path is None:
        path = [p]
    for old in path[:-1]:
        scratch.set_blocked(old)
    return flood(scratch, path, q)
