"""Overestimates the cost that is left.

Your search heads for E, and passes over a cheaper way that begins by going round. An estimate must
never be more than the true cost. What is the least that a step can cost?
"""

import heapq


def cheapest(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    where = {tile: square for square, tile in tiles.items()}
    best, waiting = {where["S"]: 0}, [(0, where["S"])]
    while waiting:
        _, (r, c) = heapq.heappop(waiting)
        if (r, c) == where["E"]:
            return best[r, c]
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            tile = tiles.get(near, "#")
            if tile != "#":
                cost = best[r, c] + (1 if tile in "SE" else int(tile))
                if cost < best.get(near, float("inf")):
                    best[near] = cost
                    left = abs(near[0] - where["E"][0]) + abs(near[1] - where["E"][1])
                    heapq.heappush(waiting, (cost + 2 * left, near))
    return -1
