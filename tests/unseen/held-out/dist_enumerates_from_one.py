def dist(M, p, q):
    for number, square in enumerate(maze_path(M, p, q), 1):
        if square == q:
            return number
