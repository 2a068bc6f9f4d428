seen = set()
MOVES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def shortestWalk(maze):
    todo = []
    for i, row in enumerate(maze):
        if "S" in row:
            todo.append((i, row.index("S"), 0))
            seen.add((i, row.index("S")))
    while todo:
        i, j, far = todo.pop(0)
        if maze[i][j] == "E":
            return far
        for di, dj in MOVES:
            a, b = i + di, j + dj
            if a in range(len(maze)) and b in range(len(maze[0])):
                if maze[a][b] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    todo.append((a, b, far + 1))
    return -1
