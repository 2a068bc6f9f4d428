def shortestWalk(maze):
    for r in range(len(maze)):
        if "S" in maze[r]:
            start = (r, maze[r].index("S"))
    queue = [(start, 0)]
    seen = {start}
    while queue:
        (r, c), steps = queue.pop()
        if maze[r][c] == "E":
            return steps
        for a, b in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append(((a, b), steps + 1))
    return -1
