def shortestWalk(maze):
    rows = len(maze)
    cols = len(maze[0])
    far = [[-1] * cols] * rows
    line = []
    for r, text in enumerate(maze):
        for c, ch in enumerate(text):
            if ch == "S":
                far[r][c] = 0
                line.append((r, c))
            elif ch == "E":
                er, ec = r, c
    for r, c in line:
        for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if y in range(rows) and x in range(cols) and maze[y][x] != "#" and far[y][x] == -1:
                far[y][x] = far[r][c] + 1
                line.append((y, x))
    return far[er][ec]
