"""The slowest that is accepted: lists every route, and then takes the shortest."""


class Maze:
    def __init__(self, filename):
        with open(filename) as file:
            self.rows = [line.rstrip("\n") for line in file]

    def routes(self, path):
        row, column = path[-1]
        if self.rows[row][column] == "B":
            yield path
            return
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if 0 <= r < len(self.rows) and 0 <= c < len(self.rows[r]):
                if self.rows[r][c] != "#" and [r, c] not in path:
                    yield from self.routes(path + [[r, c]])

    def solve(self):
        start = next([r, row.index("A")] for r, row in enumerate(self.rows) if "A" in row)
        routes = list(self.routes([start]))
        if not routes:
            raise ValueError("B cannot be reached")
        return min(routes, key=len)
