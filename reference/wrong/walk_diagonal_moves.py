from collections import deque


def around(maze, row, col):
    for r in range(max(row - 1, 0), min(row + 2, len(maze))):
        for c in range(max(col - 1, 0), min(col + 2, len(maze[0]))):
            if maze[r][c] != "#":
                yield r, c


def shortestWalk(maze):
    start = divmod("".join(maze).find("S"), len(maze[0]))
    distance = {start: 0}
    pending = deque([start])
    while pending:
        row, col = pending.popleft()
        if maze[row][col] == "E":
            return distance[row, col]
        for cell in around(maze, row, col):
            if cell not in distance:
                distance[cell] = distance[row, col] + 1
                pending.append(cell)
    return -1
