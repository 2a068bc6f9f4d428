import math
from queue import PriorityQueue
from collections import namedtuple
P = namedtuple("P", "x y")
def plan(grid, start, goal):
    start = P(*start); q = PriorityQueue(); q.put((0, start)); g = {start: 0}; came = {start: None}
    while not q.empty():
        p = q.get()[1]
        if p == goal:
            path = []
            while p: path.insert(0, p); p = came[p]
            return g[goal], path
        for y in range(max(0, p.y-1), min(len(grid), p.y+2)):
            for x in range(max(0, p.x-1), min(len(grid[0]), p.x+2)):
                n = P(x, y); e = g[p] + math.dist(p, n)
                if not (grid[y][x] or grid[p.y][x] or grid[y][p.x]) and e < g.get(n, math.inf):
                    g[n] = e; came[n] = p; q.put((e + math.dist(n, goal), n))
    return math.inf, []
