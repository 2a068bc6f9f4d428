from collections import deque

MAX_SIZE = 20


def shortestWalk(maze):
    grid = [list(line) for line in maze]
    frontier = deque(maxlen=MAX_SIZE)
    for y, line in enumerate(grid):
        if "S" in line:
            frontier.append((y, line.index("S"), 0))
    while frontier:
        y, x, walked = frontier.popleft()
        for j, i in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= j < len(grid) and 0 <= i < len(grid[0]):
                if grid[j][i] == "E":
                    return walked + 1
                if grid[j][i] == ".":
                    grid[j][i] = "x"
                    frontier.append((j, i, walked + 1))
    return -1
