"""Uses 1.4.

Read the statement again.
"""

import heapq, math
def plan(grid, start, goal):
    def free(x, y): return 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == 0
    todo = [(0, 0.0, [start])]; done = set()
    while todo:
        _, d, path = heapq.heappop(todo)
        x, y = p = path[-1]
        if p == goal: return d, path
        if p in done: continue
        done.add(p)
        for a in -1, 0, 1:
            for b in -1, 0, 1:
                if free(x+a, y+b) and (free(x+a, y) and free(x, y+b)) and (x+a, y+b) not in done:
                    e = d + (1.4 if a and b else 1)
                    heapq.heappush(todo, (e + 0, e, path + [(x+a, y+b)]))
    return math.inf, []
