def shortestWalk(maze):
    """Backtracking, like the maze solver."""
    lengths = []
    on_route = set()

    def wander(r, c):
        if maze[r][c] == "E":
            lengths.append(len(on_route))
            return
        on_route.add((r, c))
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] != "#" and (a, b) not in on_route:
                    wander(a, b)
        on_route.remove((r, c))

    for r, row in enumerate(maze):
        if "S" in row:
            wander(r, row.index("S"))
    return min(lengths) if lengths else -1
