"""Never returns to a square.

After fetching a key you may have to walk back the way you came. Is standing on a square with a key
the same as standing there without it?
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
            if tile == "#" or (tile in "AB" and tile.lower() not in keys):
                continue
            held = keys | {tile} if tile in "ab" else keys
            if near not in seen:
                seen.add(near)
                queue.append((near, held, steps + 1))
    return -1
