DIRS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

def locate(maze, letter):
    for i, row in enumerate(maze):
        if letter in row:
            return i, row.index(letter)

def shortestWalk(maze):
    s, e = locate(maze, "S"), locate(maze, "E")
    cost = {s: 0}
    waiting = [s]
    while waiting:
        here = waiting.pop(0)
        for d in DIRS:
            i, j = here[0] + d[0], here[1] + d[1]
            if i < 0 or j < 0 or i >= len(maze) or j >= len(maze[i]):
                continue
            if maze[i][j] == "." and (i, j) not in cost:
                cost[i, j] = cost[here] + 1
                waiting.append((i, j))
    return cost.get(e, -1)
