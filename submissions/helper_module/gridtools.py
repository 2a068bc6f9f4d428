"""Small things that were cluttering up hwk5.py"""


def require_free(M, *points):
    for point in points:
        if M.is_blocked(point):
            raise ValueError("{} is inside a wall".format(point))


def unused_neighbors(M, path):
    return [n for n in M.free_neighbors(path[-1]) if n not in path]


def locate(rows, letter):
    for i, row in enumerate(rows):
        if letter in row:
            return i, row.index(letter)


def open_cells_near(rows, cell):
    i, j = cell
    around = [(i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)]
    return [
        (a, b)
        for a, b in around
        if 0 <= a < len(rows) and 0 <= b < len(rows[a]) and rows[a][b] != "#"
    ]
