import random

def try_each(mz, end, trail, options):
    for o in options:
        got = maze_path(mz, trail[0], end, trail + [o])
        if got is not None:
            return got

def maze_path(mz, begin, end, path=None):
    if mz.grid[begin.y][begin.x] == "@" or mz.grid[end.y][end.x] == "@":
        raise ValueError("wall")
    trail = path or [begin]
    if trail[-1] == end:
        return trail
    options = [n for n in mz.free_neighbors(trail[-1]) if n not in trail]
    random.shuffle(options)
    return try_each(mz, end, trail, options)
