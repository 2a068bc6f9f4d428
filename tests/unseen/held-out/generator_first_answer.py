def shortestWalk(maze):
    been = set()

    def walks(r, c, n):
        if r in range(len(maze)) and c in range(len(maze[0])) and maze[r][c] != "#" and (r, c) not in been:
            been.add((r, c))
            if maze[r][c] == "E":
                yield n
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                yield from walks(r + dr, c + dc, n + 1)

    r, c = divmod("".join(maze).index("S"), len(maze[0]))
    return next(walks(r, c, 0), -1)
