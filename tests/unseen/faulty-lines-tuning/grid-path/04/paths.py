def shortest_path(grid, start, goal):
    s = (start[0], start[1])
    g = (goal[0], goal[1])
    if s == g:
        return []
    ways = {s: [s]}
    wave = [s]
    while wave:
        r, c = wave.pop(0)
        for y, x in [(r+1, c), (r, c+1), (r-1, c), (r, c-1)]:
            if 0 <= y <= len(grid) and 0 <= x < len(grid[0]):
                if grid[y][x] == 0 and (y, x) not in ways:
                    ways[y, x] = ways[r, c] + [(y, x)]
                    wave.append((y, x))
    return ways.get(g)
