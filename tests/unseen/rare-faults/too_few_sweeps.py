def shortestWalk(maze):
    """Sweep the field forwards and backwards, improving the distances."""
    cells = [(r, c) for r in range(len(maze)) for c in range(len(maze[0])) if maze[r][c] != "#"]
    inf = float("inf")
    best = {(r, c): 0 if maze[r][c] == "S" else inf for r, c in cells}
    for sweep in range(len(maze) + len(maze[0])):
        for r, c in cells:
            for n in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if n in best and best[n] + 1 < best[r, c]:
                    best[r, c] = best[n] + 1
        cells.reverse()
    for r, c in cells:
        if maze[r][c] == "E":
            return -1 if best[r, c] == inf else best[r, c]
