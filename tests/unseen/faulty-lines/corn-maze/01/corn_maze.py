def shortestWalk(maze):
    last_r = len(maze) - 1
    last_c = len(maze[0]) - 1
    steps = {}
    pending = []

    def add(r, c, n):
        if maze[r][c] != '#' and (r, c) not in steps:
            steps[(r, c)] = n
            pending.append((r, c))

    for r in range(last_r + 1):
        if 'S' in maze[r]:
            add(r, maze[r].index('S'), 0)
    while pending:
        r, c = pending.pop(0)
        n = steps[(r, c)]
        if maze[r][c] == 'E':
            return n
        if r > 1:
            add(r - 1, c, n + 1)
        if r < last_r:
            add(r + 1, c, n + 1)
        if c > 0:
            add(r, c - 1, n + 1)
        if c < last_c:
            add(r, c + 1, n + 1)
    return -1
