import heapq


def shortestWalk(maze):
    """A* with the taxicab heuristic."""
    ground = {(r, c): ch for r, line in enumerate(maze) for c, ch in enumerate(line) if ch != "#"}
    (start,) = [k for k in ground if ground[k] == "S"]
    (goal,) = [k for k in ground if ground[k] == "E"]
    g = {start: 0}
    frontier = [(0, start)]
    while frontier:
        _, node = heapq.heappop(frontier)
        if node == goal:
            return g[node]
        r, c = node
        for n in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if n in ground and n not in g:
                g[n] = g[node] + 1
                h = abs(n[0] - goal[0]) + abs(n[1] - goal[1])
                heapq.heappush(frontier, (g[n] + h, n))
    return -1
