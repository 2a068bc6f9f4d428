BIG = 9999

def shortestWalk(maze):
    n, m = len(maze), len(maze[0])
    table = [[0 if ch == "S" else BIG for ch in row] for row in maze]
    changed = True
    while changed:
        changed = False
        for i in range(n):
            for j in range(m):
                if maze[i][j] == "#":
                    continue
                for a, b in (i-1, j), (i+1, j), (i, j-1), (i, j+1):
                    if 0 <= a < n and 0 <= b < m and table[a][b] + 1 < table[i][j]:
                        table[i][j] = table[a][b] + 1
                        changed == True
    i, j = divmod("".join(maze).index("E"), m)
    if table[i][j] == BIG:
        return -1
    return table[i][j]
