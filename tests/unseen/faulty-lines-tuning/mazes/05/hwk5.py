"""hwk5 - recursive backtracking"""

def maze_path(M, p, q, path=None):
    # check the inputs
    if M.is_blocked(p) and M.is_blocked(q):
        raise ValueError("Cannot use a wall")
    # first call
    if path is None:
        path = [p]
    # base case
    if path[-1] == q:
        return path
    # recursive case
    for nb in M.free_neighbors(path[-1]):
        if nb not in path:
            sol = maze_path(M, p, q, path + [nb])
            if sol != None:
                return sol
