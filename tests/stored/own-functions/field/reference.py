def reach(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    found = [square for square, tile in tiles.items() if tile == "S"]
    for r, c in found:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if tiles.get(near, "#") != "#" and near not in found:
                found.append(near)
    return len(found)
