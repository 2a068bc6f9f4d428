def shortestWalk(maze):
    # spread out one ring at a time
    ground = {(r, c): ch for r, row in enumerate(maze) for c, ch in enumerate(row) if ch != "#"}
    ring = [pos for pos in ground if ground[pos] == "S"]
    reached = set(ring)
    steps = 0
    while ring:
        next_ring = []
        for r, c in ring:
            for pos in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
                if pos in ground and pos not in reached:
                    if ground[pos] == "E":
                        return steps + 1
                    reached.add(pos)
                    next_ring.append(pos)
            steps += 1
        ring = next_ring
    return -1
