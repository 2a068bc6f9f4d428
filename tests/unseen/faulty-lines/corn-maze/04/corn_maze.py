def shortestWalk(maze):
    queue = []
    for i, line in enumerate(maze):
        for j, ch in enumerate(line):
            if ch == 'S':
                queue.append([i, j, 0])
    done = set()
    while len(queue) > 0:
        i, j, n = queue.pop(0)
        done.add((i, j))
        if maze[i][j] == 'E':
            return n
        for y, x in ((i+1, j), (i-1, j), (i, j+1), (i, j-1)):
            if y < 0 or x < 0 or y >= len(maze) or x >= len(maze[0]):
                continue
            if maze[y][x] != '#' and (y, x) not in done:
                queue.append([y, x, n+1])
    return -1
