def shortestWalk(maze):
    # keep whole paths in the queue
    paths = [[(r, row.index('S'))] for r, row in enumerate(maze) if 'S' in row]
    tried = [paths[0][0]]
    while paths:
        path = paths.pop(0)
        r, c = path[-1]
        if maze[r][c] == 'E':
            return len(path)
        for nr, nc in [(r, c-1), (r-1, c), (r, c+1), (r+1, c)]:
            inside = -1 < nr < len(maze) and -1 < nc < len(maze[0])
            if inside and maze[nr][nc] != '#' and (nr, nc) not in tried:
                tried.append((nr, nc))
                paths.append(path + [(nr, nc)])
    return -1
