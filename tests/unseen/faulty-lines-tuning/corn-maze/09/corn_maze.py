class Field:
    def __init__(self, rows):
        self.rows = rows

    def walkable(self, r, c):
        if r <= 0 or r >= len(self.rows):
            return False
        if c < 0 or c >= len(self.rows[0]):
            return False
        return self.rows[r][c] != "#"

    def find(self, ch):
        return next((r, s.index(ch)) for r, s in enumerate(self.rows) if ch in s)

def shortestWalk(maze):
    f = Field(maze)
    order = [f.find("S")]
    d = {order[0]: 0}
    for r, c in order:
        for n in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if f.walkable(*n) and n not in d:
                d[n] = d[r, c] + 1
                order.append(n)
    return d.get(f.find("E"), -1)
