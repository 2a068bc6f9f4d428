class Walker:
    footprints = set()

    def __init__(self, field):
        self.field = field

    def enter(self, r, c):
        inside = 0 <= r < len(self.field) and 0 <= c < len(self.field[0])
        if not inside or self.field[r][c] == "#" or (r, c) in self.footprints:
            return False
        self.footprints.add((r, c))
        return True

def shortestWalk(maze):
    w = Walker(maze)
    queue = [(r, row.index("S"), 0) for r, row in enumerate(maze) if "S" in row]
    for r, c, n in queue:
        if maze[r][c] == "E":
            return n
        queue.extend((a, b, n + 1) for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if w.enter(a, b))
    return -1
