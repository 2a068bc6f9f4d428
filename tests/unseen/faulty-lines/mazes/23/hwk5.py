def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    way = path or [p]
    if way[-1] == q:
        return way
    for z in M.free_neighbors(way[-1]):
        got = None if z in way else maze_path(M, p, q, way + [z])
        if got:
            return got

def shortestWalk(maze):
    h, w = len(maze), len(maze[0])
    sr, sc = divmod("".join(maze).index("S"), w)
    todo = [(sr, sc, 0)]
    seen = {(sr, sc)}
    while todo:
        r, c, d = todo.pop()
        if maze[r][c] == "E":
            return d
        for a, b in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if 0 <= a < h and 0 <= b < w and maze[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                todo.append((a, b, d + 1))
    return -1
