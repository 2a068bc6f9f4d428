def neighbours(maze, r, c):
    if c == 0:
        result = [(r, 1)]
    elif c == len(maze[0]) - 1:
        result = [(r, c - 1)]
    else:
        result = [(r, c - 1), (r, c + 1)]
    if r > 0:
        result.append((r - 1, c))
    if r + 1 < len(maze):
        result.append((r + 1, c))
    return result


def shortestWalk(maze):
    order = [(r, maze[r].index("S")) for r in range(len(maze)) if "S" in maze[r]]
    steps = {order[0]: 0}
    for here in order:
        for r, c in neighbours(maze, *here):
            if maze[r][c] == "E":
                return steps[here] + 1
            if maze[r][c] == "." and (r, c) not in steps:
                steps[r, c] = steps[here] + 1
                order.append((r, c))
    return -1
