"""Any key opens any door.

Your route goes through a door with the other door's key. Which key does each door need?
"""

from collections import deque


def escape(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    queue = deque((square, frozenset(), 0) for square in tiles if tiles[square] == "S")
    seen = set()
    while queue:
        (r, c), keys, steps = queue.popleft()
        if tiles[r, c] == "E":
            return steps
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            tile = tiles.get(near, "#")
            if tile == "#" or (tile in "AB" and not keys):
                continue
            held = keys | {tile} if tile in "ab" else keys
            if (near, held) not in seen:
                seen.add((near, held))
                queue.append((near, held, steps + 1))
    return -1
