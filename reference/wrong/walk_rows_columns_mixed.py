def shortestWalk(maze):
    width = len(maze)
    height = len(maze[0])
    for y, line in enumerate(maze):
        for x, ch in enumerate(line):
            if ch == "S":
                waiting = [(x, y, 0)]
                visited = [(x, y)]
    while waiting:
        x, y, n = waiting.pop(0)
        if maze[y][x] == "E":
            return n
        for x2, y2 in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= x2 < width and 0 <= y2 < height:
                if maze[y2][x2] != "#" and (x2, y2) not in visited:
                    visited.append((x2, y2))
                    waiting.append((x2, y2, n + 1))
    return -1
