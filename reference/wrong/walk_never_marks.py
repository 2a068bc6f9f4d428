from collections import deque


def shortestWalk(maze):
    walkers = deque()
    for y in range(len(maze)):
        for x in range(len(maze[y])):
            if maze[y][x] == "S":
                walkers.append((y, x, 0))
    while walkers:
        y, x, t = walkers.popleft()
        if maze[y][x] == "E":
            return t
        if y > 0 and maze[y - 1][x] != "#":
            walkers.append((y - 1, x, t + 1))
        if y < len(maze) - 1 and maze[y + 1][x] != "#":
            walkers.append((y + 1, x, t + 1))
        if x > 0 and maze[y][x - 1] != "#":
            walkers.append((y, x - 1, t + 1))
        if x < len(maze[0]) - 1 and maze[y][x + 1] != "#":
            walkers.append((y, x + 1, t + 1))
    return -1
