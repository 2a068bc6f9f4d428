def shortestWalk(maze):
    """Walk through the corn recursively."""
    field = [list(row) for row in maze]

    def walk(i, j, n):
        if i < 0 or j < 0 or i >= len(field) or j >= len(field[i]):
            return -1
        if field[i][j] == "#":
            return -1
        if field[i][j] == "E":
            return n
        field[i][j] = "#"
        for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            got = walk(i + di, j + dj, n + 1)
            if got != -1:
                return got
        return -1

    for i, row in enumerate(maze):
        if "S" in row:
            return walk(i, row.find("S"), 0)
