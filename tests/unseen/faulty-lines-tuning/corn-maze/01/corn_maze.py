def shortestWalk(maze):
    for r in range(len(maze)):
        if "S" in maze[r]:
            start = (r, maze[r].index("S"))
    queue = [(start[0], start[1], 0)]
    seen = {start}
    while queue:
        r, c, d = queue.pop()
        if maze[r][c] == "E":
            return d
        for a, b in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, d + 1))
    return -1
