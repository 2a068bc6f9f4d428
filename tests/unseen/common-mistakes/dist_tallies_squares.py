def dist(M, p, q):
    """How far it is from p to q"""
    total = 0
    for square in maze_path(M, p, q):
        total = total + 1
    return total
