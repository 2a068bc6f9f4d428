class Hunter:
    def __init__(self, rows):
        self.rows = rows

    def reachable_coins(self):
        grid = [list(row) for row in self.rows]
        r, c = divmod("".join(self.rows).index("S"), len(grid[0]))
        return self._collect(grid, r, c)

    def _collect(self, grid, r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[r])) or grid[r][c] == "#":
            return 0
        here = int(grid[r][c] == "$")
        grid[r][c] = "#"
        return here + sum(self._collect(grid, r + a, c + b) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])
