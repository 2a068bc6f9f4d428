def shortestWalk(maze):
    """Spread out in rings."""
    spots = [(r, c) for r in range(len(maze)) for c in range(len(maze[r]))]
    left = {(r, c) for r, c in spots if maze[r][c] in ".E"}
    ring = {(r, c) for r, c in spots if maze[r][c] == "S"}
    n = 0
    while ring:
        n += 1
        if any(maze[r][c] == "E" for r, c in ring):
            return n
        ring = left & {s for r, c in ring for s in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
        left -= ring
    return -1
