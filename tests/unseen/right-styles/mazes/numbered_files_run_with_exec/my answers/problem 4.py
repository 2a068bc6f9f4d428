import queue

def shortestWalk(maze):
    Q = queue.Queue()
    g = [bytearray(r + "#", "ascii") for r in maze] + [bytearray(b"#" * 21)]
    [Q.put((y, r.index("S"), 0)) for y, r in enumerate(maze) if "S" in r]
    while not Q.empty():
        y, x, d = Q.get()
        if g[y][x] == 69: return d
        if g[y][x] == 35: continue
        g[y][x] = 35
        for a, b in (0, 1), (1, 0), (0, -1), (-1, 0): Q.put((y + a, x + b, d + 1))
    return -1
