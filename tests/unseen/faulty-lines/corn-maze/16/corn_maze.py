import heapq
from collections import namedtuple

Entry = namedtuple("Entry", ["row", "col", "dist"])

def shortestWalk(maze):
    heap = [Entry(row=r, col=s.index("S"), dist=0) for r, s in enumerate(maze) if "S" in s]
    closed = set()
    while heap:
        e = heapq.heappop(heap)
        if (e.row, e.col) in closed:
            continue
        closed.add((e.row, e.col))
        if maze[e.row][e.col] == "E":
            return e.dist
        for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            r, c = e.row + dr, e.col + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
                heapq.heappush(heap, Entry(row=r, col=c, dist=e.dist + 1))
    return -1
