class Field:
    def __init__(self, rows):
        self.rows = rows
        self.width = len(rows)
        self.height = len(rows[0])

    def start(self):
        for y, row in enumerate(self.rows):
            for x, letter in enumerate(row):
                if letter == "S":
                    return x, y

    def exits(self, x, y):
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < self.width and 0 <= ny < self.height and self.rows[ny][nx] != "#":
                yield nx, ny


def shortestWalk(maze):
    """Number of steps out of the field."""
    f = Field(maze)
    waiting = [(f.start(), 0)]
    known = {f.start()}
    while waiting:
        (x, y), n = waiting.pop(0)
        if maze[y][x] == "E":
            return n
        for e in f.exits(x, y):
            if e not in known:
                known.add(e)
                waiting.append((e, n + 1))
    return -1
