"""Stops at the route with the fewest steps.

Squares get their turn in the order that they were found, so E is reached by a short route before a
cheap one. Which waiting square should go next?
"""


def cheapest(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    where = {tile: square for square, tile in tiles.items()}
    best, waiting = {where["S"]: 0}, [(0, where["S"])]
    while waiting:
        _, (r, c) = waiting.pop(0)
        if (r, c) == where["E"]:
            return best[r, c]
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            tile = tiles.get(near, "#")
            if tile != "#":
                cost = best[r, c] + (1 if tile in "SE" else int(tile))
                if cost < best.get(near, float("inf")):
                    best[near] = cost
                    waiting.append((cost, near))
    return -1
