def maze_path(M, p, q, path=None):
    """Depth first search, adapted from lecture."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free")
    if path == None:
        path = [p]
    current_location = path[-1]
    if current_location == M.goal:
        return path
    if current_location == q:
        return path
    for step in M.free_neighbors(current_location):
        if step in path:
            continue
        solution = maze_path(M, p, q, path + [step])
        if solution != None:
            return solution
    return None
