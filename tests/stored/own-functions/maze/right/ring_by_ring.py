def farthest(M, p):
    inner, ring, rings = {}, {(p.x, p.y): p}, 0
    while ring:
        beside = {(s.x, s.y): s for square in ring.values() for s in M.free_neighbors(square)}
        inner, ring = ring, {key: s for key, s in beside.items() if key not in inner}
        rings += 1
    return rings - 1
