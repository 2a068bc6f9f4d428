import maze

def maze_path(M, p, q, path=None):
    walls = [pt for pt in [p, q] if M.is_blocked(pt)]
    if len(walls) > 0:
        raise ValueError("wall at " + str(walls[0]))
    if path is None:
        path = [p]
    pos = path[-1]
    if pos == q:
        return path
    for pt in M.free_neighbors(pos):
        if pt not in path:
            solution = maze_path(M, p, q, path + [pt])
            if solution is not None:
                return solution
        return None
