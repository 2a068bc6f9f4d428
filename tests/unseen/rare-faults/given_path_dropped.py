def maze_path(M, p, q, path=None):
    """Depth first search from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = []

    def visit(spot):
        path.append(spot)
        if spot == q:
            return True
        for other in M.free_neighbors(spot):
            if other not in path and visit(other):
                return True
        path.pop()
        return False

    if visit(p):
        return path
    return None
