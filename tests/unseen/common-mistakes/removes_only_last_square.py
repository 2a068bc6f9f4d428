def forward_moves(M, route):
    moves = M.free_neighbors(route[-1])
    if len(route) > 1:
        moves.remove(route[-2])
    return moves


def maze_path(M, p, q, path=None):
    """Solve the maze between two points."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Both points have to be free")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for m in forward_moves(M, path):
        found = maze_path(M, p, q, path + [m])
        if found:
            return found
    return None
