def shortestWalk(maze):
    # breadth first search
    rows = len(maze)
    cols = len(maze[0])
    for r in range(rows):
        for c in range(cols):
            if maze[r][c] == "S":
                queue = [[r, c, 0]]
                seen = {str(r) + str(c)}
    while queue:
        r, c, steps = queue.pop(0)
        if maze[r][c] == "E":
            return steps
        for nr, nc in [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]:
            if nr < 0 or nc < 0 or nr >= rows or nc >= cols:
                continue
            name = str(nr) + str(nc)
            if maze[nr][nc] != "#" and name not in seen:
                seen.add(name)
                queue.append([nr, nc, steps + 1])
    return -1
