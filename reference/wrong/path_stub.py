def maze_path(M, p, q, path=None):
    """Return a path from p to q in M, or None if there isn't one."""
    pass
