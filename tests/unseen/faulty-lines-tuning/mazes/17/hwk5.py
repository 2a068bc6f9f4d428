def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("You can't start or finish in a wall")

    if path is None:
        path = [p]

    myLocation = path[-1]
    if myLocation == q:
        return path

    nextSteps = M.free_neighbors(p)
    for nextStep in nextSteps:
        if nextStep not in path:
            myAnswer = maze_path(M, p, q, path + [nextStep])
            if myAnswer is not None:
                return myAnswer
    return None
