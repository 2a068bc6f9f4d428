from collections import deque

def is_open(maze, y, x):
    try:
        return maze[y][x] != "#"
    except IndexError:
        return False

def shortestWalk(maze):
    start = divmod("".join(maze).find("S"), len(maze[0]))
    steps = {start: 0}
    todo = deque([start])
    while todo:
        y, x = todo.popleft()
        if maze[y][x] == "E":
            return steps[y, x]
        for n in [(y, x+1), (y+1, x), (y, x-1), (y-1, x)]:
            if n not in steps and is_open(maze, *n):
                steps[n] = steps[y, x] + 1
                todo.append(n)
    return -1
