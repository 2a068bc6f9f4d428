from collections import deque


def escape(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    steps = {(square, frozenset()): 0 for square, tile in tiles.items() if tile == "S"}
    queue = deque(steps)
    while queue:
        (r, c), keys = state = queue.popleft()
        if tiles[r, c] == "E":
            return steps[state]
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            tile = tiles.get(near, "#")
            if tile == "#" or (tile in "AB" and tile.lower() not in keys):
                continue
            onward = near, keys | {tile} if tile in "ab" else keys
            if onward not in steps:
                steps[onward] = steps[state] + 1
                queue.append(onward)
    return -1
