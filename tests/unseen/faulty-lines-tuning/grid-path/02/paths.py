def shortest_path(grid, start, goal):
    work = grid.copy()
    work[start[0]][start[1]] = 1
    routes = [[tuple(start)]]
    while routes:
        route = routes.pop(0)
        i, j = route[-1]
        if i == goal[0] and j == goal[1]:
            return route
        for a, b in [(i-1, j), (i, j+1), (i+1, j), (i, j-1)]:
            if a in range(len(work)) and b in range(len(work[0])) and work[a][b] == 0:
                work[a][b] = 1
                routes.append(route + [(a, b)])
    return None
