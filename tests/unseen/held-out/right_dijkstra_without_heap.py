def shortestWalk(maze):
    inf = float("inf")
    left = {(r, c): 0.0 if ch == "S" else inf for r, row in enumerate(maze) for c, ch in enumerate(row) if ch != "#"}
    while True:
        r, c = min(left, key=lambda k: left[k])
        d = left.pop((r, c))
        if d == inf:
            return -1
        if maze[r][c] == "E":
            return d
        for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if n in left:
                left[n] = min(left[n], d + 1)
