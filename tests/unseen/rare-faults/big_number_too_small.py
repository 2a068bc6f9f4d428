from collections import deque

BIG = 20 * 20 // 2  # a winding path needs corn between its lanes


def shortestWalk(maze):
    """Fill in a table of distances."""
    d = [[BIG] * len(row) for row in maze]
    flat = "".join(maze)
    sr, sc = divmod(flat.index("S"), len(maze[0]))
    er, ec = divmod(flat.index("E"), len(maze[0]))
    d[sr][sc] = 0
    work = deque([(sr, sc)])
    while work:
        r, c = work.popleft()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(d) and 0 <= x < len(d[0]) and maze[y][x] != "#":
                if d[r][c] + 1 < d[y][x]:
                    d[y][x] = d[r][c] + 1
                    work.append((y, x))
    return d[er][ec] if d[er][ec] < BIG else -1
