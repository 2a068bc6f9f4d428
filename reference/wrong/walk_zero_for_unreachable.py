def shortestWalk(maze):
    rows = len(maze)
    cols = len(maze[0])
    table = [[0] * cols for _ in range(rows)]
    q = []
    for r in range(rows):
        for c in range(cols):
            if maze[r][c] == "S":
                q.append([r, c])
            if maze[r][c] == "E":
                endRow = r
                endCol = c
    while len(q) != 0:
        r, c = q.pop(0)
        for nr, nc in [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]:
            if nr >= 0 and nr < rows and nc >= 0 and nc < cols:
                if maze[nr][nc] in ".E" and table[nr][nc] == 0:
                    table[nr][nc] = table[r][c] + 1
                    q.append([nr, nc])
    return table[endRow][endCol]
