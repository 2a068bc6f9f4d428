BIT = {"a": 1, "b": 2}

def step_onto(tile, held):
    """Keys after entering tile, or None if we may not."""
    if tile == "#":
        return None
    if tile in ("A", "B") and not held & BIT[tile.lower()]:
        return None
    if tile in BIT:
        held = BIT[tile]
    return held

def escape(rows):
    layer = {(i, row.index("S"), 0) for i, row in enumerate(rows) if "S" in row}
    known = set(layer)
    count = 0
    while layer:
        count += 1
        fresh = set()
        for i, j, held in layer:
            for a, b in [(i, j+1), (i, j-1), (i+1, j), (i-1, j)]:
                if a in range(len(rows)) and b in range(len(rows[0])):
                    if rows[a][b] == "E":
                        return count
                    now = step_onto(rows[a][b], held)
                    if now is not None:
                        fresh.add((a, b, now))
        layer = fresh - known
        known |= fresh
    return -1
