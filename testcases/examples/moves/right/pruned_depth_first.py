"""The slowest that is accepted: goes on from a square whenever it gets there sooner than before."""


def solve(text):
    tiles = {(r, c): t for r, row in enumerate(text.splitlines()) for c, t in enumerate(row)}
    where = {tile: square for square, tile in tiles.items()}
    best = {}

    def walk(r, c, route):
        if tiles.get((r, c), "#") == "#" or ((r, c) in best and len(best[r, c]) <= len(route)):
            return
        best[r, c] = route
        walk(r + 1, c, route + "S")
        walk(r, c + 1, route + "E")
        walk(r - 1, c, route + "N")
        walk(r, c - 1, route + "W")

    walk(*where["S"], "")
    return best.get(where["E"])
