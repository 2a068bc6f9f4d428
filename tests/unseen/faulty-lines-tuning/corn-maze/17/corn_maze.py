def shortestWalk(maze):
    start = None
    finish = None
    for num, row in enumerate(maze):
        if "S" in row:
            start = (num, row.index("S"))
        elif "E" in row:
            finish = (num, row.index("E"))

    distance = {start: 0}
    pending = [start]
    while pending:
        spot = pending.pop(0)
        if spot == finish:
            return distance[spot]
        for down, right in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            r = spot[0] + down
            c = spot[1] + right
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
                if (r, c) not in distance:
                    distance[(r, c)] = distance[spot] + 1
                    pending.append((r, c))
    return -1
