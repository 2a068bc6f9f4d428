def dist(M, p, q):
    """Length of the path from p to q."""
    return len(maze_path(M, p, q))
