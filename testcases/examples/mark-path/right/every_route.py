"""The slowest that is accepted: lists every route, and then marks the longest."""


def routes(grid, path):
    row, column = path[-1]
    for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and (r, c) not in path:
            if grid[r][c] == "E":
                yield path
            elif grid[r][c] == ".":
                yield from routes(grid, path + [(r, c)])


def mark(grid, row, column):
    path = max(routes(grid, [(row, column)]), key=len, default=[])
    for r, c in path:
        grid[r][c] = "*"
    return bool(path)
