def shortestWalk(maze):
    record = {}

    def walk(r, c, steps):
        if r < 0 or c < 0 or r == len(maze) or c == len(maze[0]):
            return
        if maze[r][c] == "#":
            return
        if (r, c) in record and record[r, c] < steps:
            return
        record[r, c] = steps
        walk(r + 1, c, steps + 1)
        walk(r, c + 1, steps + 1)
        walk(r - 1, c, steps + 1)
        walk(r, c - 1, steps + 1)

    for r, text in enumerate(maze):
        if "S" in text:
            walk(r, text.index("S"), 0)
        if "E" in text:
            end = (r, text.index("E"))
    if end in record:
        return record[end]
    return -1
