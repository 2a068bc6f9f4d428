def fewest_steps(rows):
    tiles = {complex(c, r): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "#"}
    ring = {at for at in tiles if tiles[at] == "E"}
    seen = set(ring)
    steps = 0
    while ring:
        if any(tiles[at] == "S" for at in ring):
            return steps
        ring = {
            at - move
            for at in ring
            for arrow, move in zip("^v<>", (-1j, 1j, -1, 1))
            if tiles.get(at - move) in (".", "S", arrow)
        } - seen
        seen |= ring
        steps += 1
