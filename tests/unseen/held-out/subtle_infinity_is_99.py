FAR = 99

def shortestWalk(maze):
    table = [[FAR] * len(row) for row in maze]
    r, c = divmod("".join(maze).index("S"), len(maze[0]))
    table[r][c] = 0
    work = [(r, c)]
    while work:
        r, c = work.pop(0)
        if maze[r][c] == "E":
            return table[r][c]
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] != "#":
                if table[r][c] + 1 < table[a][b]:
                    table[a][b] = table[r][c] + 1
                    work.append((a, b))
    return -1
