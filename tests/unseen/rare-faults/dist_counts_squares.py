def dist(M, p, q):
    """How far it is from p to q"""
    count = 0
    for step in maze_path(M, p, q):
        count = count + 1
    return count
