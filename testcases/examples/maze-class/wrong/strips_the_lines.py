"""Strips the spaces from each line.

A space is a free square, also at the start or the end of a row. Print the rows that you read: what
else went with the newline?
"""


class Maze:
    def __init__(self, filename):
        with open(filename) as file:
            rows = [line.strip() for line in file]
        self.tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
        self.seen = set()

    def solve(self):
        path = []
        if not self.extend(path, next(at for at in self.tiles if self.tiles[at] == "A")):
            raise ValueError("there is no path")
        return path

    def extend(self, path, square):
        if self.tiles.get(square, "#") == "#" or square in self.seen:
            return False
        self.seen.add(square)
        path.append(square)
        r, c = square
        around = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
        if self.tiles[square] == "B" or any(self.extend(path, near) for near in around):
            return True
        path.pop()
        return False
