"""Fills each region in a copy of the map, by recursion."""


def fill(grid, r, c):
    if not (0 <= r < len(grid) and 0 <= c < len(grid[r])) or grid[r][c] == "#":
        return 0
    grid[r][c] = "#"
    return 1 + sum(fill(grid, r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1))


def regions(rows):
    grid = [list(row) for row in rows]
    sizes = [fill(grid, r, c) for r in range(len(grid)) for c in range(len(grid[r]))]
    return [size for size in sizes if size]
