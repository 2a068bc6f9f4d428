def hammer(grid, start, goal, k):
    breaks = {start: 0}
    steps = 0
    while goal not in breaks:
        later = dict(breaks)
        for (r, c), used in breaks.items():
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if y in range(len(grid)) and x in range(len(grid[0])):
                    if used + grid[y][x] < later.get((y, x), k + 1):
                        later[y, x] = used + grid[y][x]
        if later == breaks:
            return -1
        breaks = later
        steps += 1
    return steps
