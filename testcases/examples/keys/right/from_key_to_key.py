"""A plain search to the end or to a new key, and then the same again from each such key."""


def escape(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}

    def totals(start, passable):
        steps, found = {start: 0}, [start]
        for r, c in found:
            tile = tiles[r, c]
            if tile == "E":
                yield steps[r, c]
            elif tile in passable:
                for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if near in tiles and near not in steps:
                        steps[near] = steps[r, c] + 1
                        found.append(near)
            elif tile in "ab":
                for rest in totals((r, c), passable + tile + tile.upper()):
                    yield steps[r, c] + rest

    return min(totals(next(at for at in tiles if tiles[at] == "S"), ".S"), default=-1)
