from plane import Point2

def maze_path(M, p, q, path=None):
    # check inputs
    if M.is_blocked(p):
        raise ValueError("p is a wall")
    if M.is_blocked(q):
        raise ValueError("q is a wall")
    # first call
    if path == None:
        path = [p]
    current = path[len(path) - 1]
    # base case
    if current == q:
        return path
    # recursive case
    options = M.free_neighbors(current)
    for option in options:
        if option not in path:
            newPath = path + [option]
            solution = maze_path(M, p, q, newPath)
            return solution
    return None
