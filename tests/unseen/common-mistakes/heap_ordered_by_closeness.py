import heapq


def shortestWalk(maze):
    """Heap search from S to E."""
    cells = {(x, y): ch for y, row in enumerate(maze) for x, ch in enumerate(row) if ch != "#"}
    where = {ch: pos for pos, ch in cells.items()}
    ex, ey = where["E"]
    cost = {where["S"]: 0}
    heap = [(0, 0, where["S"])]
    while heap:
        _, g, (x, y) = heapq.heappop(heap)
        if (x, y) == (ex, ey):
            return g
        for n in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if n in cells and g + 1 < cost.get(n, 9999):
                cost[n] = g + 1
                heapq.heappush(heap, (abs(n[0] - ex) + abs(n[1] - ey), g + 1, n))
    return -1
