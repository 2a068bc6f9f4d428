def shortestWalk(maze):
    cells = {}
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            cells.setdefault(ch, set()).add((r, c))
    unvisited = cells.get(".", set()) | cells["E"]
    wave = cells["S"]
    for step in range(1, 20 * 20 // 2 + 1):
        wave = unvisited & {
            (r + dr, c + dc) for r, c in wave for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))
        }
        if not wave:
            break
        if wave & cells["E"]:
            return step
        unvisited -= wave
    return -1
