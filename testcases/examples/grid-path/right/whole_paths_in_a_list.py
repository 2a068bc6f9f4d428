"""A slow way that is accepted: a list for a queue, and a copy of the path for every step."""


def is_free(grid, row, column):
    return row in range(len(grid)) and column in range(len(grid[0])) and not grid[row][column]


def shortest_path(grid, start, goal):
    paths, done = [[start]], set()
    while paths:
        path = paths.pop(0)
        row, column = path[-1]
        if (row, column) in done or not is_free(grid, row, column):
            continue
        if (row, column) == goal:
            return path
        done.add((row, column))
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            paths.append(path + [(row + down, column + right)])
    return None
