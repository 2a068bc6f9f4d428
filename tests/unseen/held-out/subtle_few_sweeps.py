def shortestWalk(maze):
    cells = [(r, c) for r in range(len(maze)) for c in range(len(maze[0])) if maze[r][c] != "#"]
    d = {(r, c): 0 if maze[r][c] == "S" else 1000 for r, c in cells}
    for r, c in (cells + cells[::-1]) * 3:
        for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            d[r, c] = min(d[r, c], d.get(n, 1000) + 1)
    best = [d[r, c] for r, c in cells if maze[r][c] == "E"][0]
    return -1 if best == 1000 else best
