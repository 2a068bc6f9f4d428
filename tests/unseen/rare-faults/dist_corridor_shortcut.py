def dist(M, p, q):
    """Steps from p to q. A straight corridor needs no search."""
    if p.y == q.y:
        left, right = sorted([p.x, q.x])
        if "@" not in M.grid[p.y][left + 1 : right - 1]:
            return right - left
    return len(maze_path(M, p, q)) - 1
