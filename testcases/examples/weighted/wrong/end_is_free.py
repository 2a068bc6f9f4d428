"""Does not pay to enter E.

Every cost is one too low. Add up the handout's example by hand: what does the last step cost?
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
                cost = best[r, c] + (0 if tile in "SE" else int(tile))
                if cost < best.get(near, float("inf")):
                    best[near] = cost
                    heapq.heappush(waiting, (cost, near))
    return -1
