# adapted from the lecture code
def maze_path(M, p, q, path=None):
    """Solve M between p and q"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q is not free")
    if path is None:
        path = [M.start]
    current_location = path[-1]
    if current_location == q:
        return path
    for next_step in M.free_neighbors(current_location):
        if next_step in path:
            continue
        solution = maze_path(M, p, q, path + [next_step])
        if solution is not None:
            return solution
    return None
