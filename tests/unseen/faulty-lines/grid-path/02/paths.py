def shortest_path(grid, start, goal):
    work = grid.copy()
    routes = [[tuple(start)]]
    work[start[0]][start[1]] = 1
    while routes:
        route = routes.pop(0)
        y, x = route[-1]
        if y == goal[0] and x == goal[1]:
            return route
        for dy, dx in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
            ny = y + dy
            nx = x + dx
            if ny < 0 or nx < 0 or ny >= len(work) or nx >= len(work[0]):
                continue
            if work[ny][nx] == 0:
                work[ny][nx] = 1
                routes.append(route + [(ny, nx)])
    return None
