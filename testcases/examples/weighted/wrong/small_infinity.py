"""Takes a real cost for infinity.

A dear route is reported as no route. What do you use for a square that has not been reached yet,
and can a true cost get that high?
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
                if cost < best.get(near, 99):
                    best[near] = cost
                    heapq.heappush(waiting, (cost, near))
    return -1
