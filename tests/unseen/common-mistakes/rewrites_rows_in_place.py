def shortestWalk(maze):
    """Overwrite each square with corn once it has been handled."""
    line = []
    for y in range(len(maze)):
        if maze[y].count("S") == 1:
            line.append((maze[y].index("S"), y, 0))
    while line != []:
        x, y, t = line[0]
        del line[0]
        if x < 0 or y < 0 or y > len(maze) - 1 or x > len(maze[y]) - 1:
            continue
        if maze[y][x] == "E":
            return t
        elif maze[y][x] != "#":
            maze[y] = maze[y][:x] + "#" + maze[y][x + 1 :]
            line += [(x + 1, y, t + 1), (x - 1, y, t + 1), (x, y + 1, t + 1), (x, y - 1, t + 1)]
    return -1
