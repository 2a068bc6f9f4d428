import math

def shortestWalk(maze):
    best = {}

    def spread(r, c, n):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
            return
        if maze[r][c] == "#" or best.get((r, c), math.inf) <= n:
            return
        best[r, c] = n
        spread(r + 1, c, n + 1)
        spread(r, c + 1, n + 1)
        spread(r - 1, c, n + 1)
        spread(r, c - 1, n + 1)

    flat = "".join(maze)
    spread(*divmod(flat.index("S"), len(maze[0])), 0)
    end = divmod(flat.index("E"), len(maze[0]))
    return best.get(end, math.inf)
