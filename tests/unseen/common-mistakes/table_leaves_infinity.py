import math
from collections import deque


def locate(maze, letter):
    for y in range(len(maze)):
        if letter in maze[y]:
            return y, maze[y].find(letter)


def shortestWalk(maze):
    """Fill in a table of distances and read off E."""
    H, W = len(maze), len(maze[0])
    table = [[math.inf] * W for _ in maze]
    sy, sx = locate(maze, "S")
    ey, ex = locate(maze, "E")
    table[sy][sx] = 0
    dq = deque([(sy, sx)])
    while dq:
        y, x = dq.popleft()
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < H and 0 <= u < W and maze[v][u] != "#" and table[v][u] == math.inf:
                table[v][u] = table[y][x] + 1
                dq.append((v, u))
    return table[ey][ex]
