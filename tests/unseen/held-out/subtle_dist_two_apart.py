def dist(M, p, q):
    gap = abs(p - q)
    if gap in (0, 1, 2):
        return int(gap)
    return len(maze_path(M, p, q)) - 1
