"""All routes share one set of keys.

A door opens for a route that never fetched its key, because another route did. Whose keys change
when one is picked up?
"""

from collections import deque


def escape(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    queue = deque((square, set(), 0) for square in tiles if tiles[square] == "S")
    seen = set()
    while queue:
        (r, c), keys, steps = queue.popleft()
        if tiles[r, c] == "E":
            return steps
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            tile = tiles.get(near, "#")
            if tile == "#" or (tile in "AB" and tile.lower() not in keys):
                continue
            if tile in "ab":
                keys.add(tile)
            held = frozenset(keys)
            if (near, held) not in seen:
                seen.add((near, held))
                queue.append((near, keys, steps + 1))
    return -1
