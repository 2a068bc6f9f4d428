from dataclasses import dataclass


@dataclass
class Hunter:
    rows: list

    def reachable_coins(self):
        tiles = {(r, c): t for r, row in enumerate(self.rows) for c, t in enumerate(row) if t != "#"}
        parent = {square: square for square in tiles}

        def root(square):
            while parent[square] != square:
                square = parent[square]
            return square

        for r, c in tiles:
            for near in (r + 1, c), (r, c + 1):
                if near in tiles:
                    parent[root(near)] = root((r, c))
        home = next(root(square) for square in tiles if tiles[square] == "S")
        return sum(1 for square in tiles if tiles[square] == "$" and root(square) == home)
