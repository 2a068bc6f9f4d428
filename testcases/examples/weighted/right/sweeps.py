"""The slowest that is accepted: sweeps the whole map until no cost falls."""

import math


def cheapest(rows):
    tiles = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "#"}
    best = {square: 0 if tile == "S" else math.inf for square, tile in tiles.items()}
    while True:
        before = dict(best)
        for (r, c), tile in tiles.items():
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in before:
                    best[r, c] = min(best[r, c], before[near] + (1 if tile in "SE" else int(tile)))
        if best == before:
            (cost,) = (best[square] for square in tiles if tiles[square] == "E")
            return -1 if cost == math.inf else cost
