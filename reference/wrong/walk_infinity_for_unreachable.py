import heapq
import math


def shortestWalk(maze):
    """Dijkstra's algorithm."""
    cost, where = {}, {}
    for r, line in enumerate(maze):
        for c, ch in enumerate(line):
            if ch != "#":
                cost[r, c] = math.inf
                where[ch] = (r, c)
    cost[where["S"]] = 0
    heap = [(0, where["S"])]
    while heap:
        d, (r, c) = heapq.heappop(heap)
        for v in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if v in cost and d + 1 < cost[v]:
                cost[v] = d + 1
                heapq.heappush(heap, (d + 1, v))
    return cost[where["E"]]
