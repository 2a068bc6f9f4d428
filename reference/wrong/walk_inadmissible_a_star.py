from heapq import heappop, heappush


def shortestWalk(maze):
    """A* search."""
    rows, cols = len(maze), len(maze[0])
    flat = "".join(maze)
    start = divmod(flat.index("S"), cols)
    er, ec = divmod(flat.index("E"), cols)

    def h(r, c):
        return 1.2 * (abs(r - er) + abs(c - ec))

    g = {start: 0}
    open_list = [(h(*start), start)]
    while open_list:
        _, (r, c) = heappop(open_list)
        if (r, c) == (er, ec):
            return g[r, c]
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < rows and 0 <= b < cols and maze[a][b] != "#":
                if (a, b) not in g or g[r, c] + 1 < g[a, b]:
                    g[a, b] = g[r, c] + 1
                    heappush(open_list, (g[a, b] + h(a, b), (a, b)))
    return -1
