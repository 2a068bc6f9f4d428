def shortestWalk(maze):
    lst = []
    for r in range(len(maze)):
        for c in range(len(maze[0])):
            if maze[r][c] == "S":
                lst.append((r, c, 0))
    old = []
    while len(lst) != 0:
        r, c, s = lst.pop(0)
        if (r, c) in old or maze[r][c] == "#":
            continue
        old.append((r, c))
        if maze[r][c] == "E":
            return s
        if r > 0:
            lst.append((r - 1, c, s + 1))
        if r < len(maze) - 1:
            lst.append((r + 1, c, s + 1))
        if c < len(maze[0]) - 1:
            lst.append((r, c + 1, s + 1))
        if c > 0:
            lst.append((r, c + 1, s + 1))
    return None
