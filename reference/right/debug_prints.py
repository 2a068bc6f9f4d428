import sys

DEBUG = True
print("loading hwk5...")


def log(*things):
    if DEBUG:
        print("[debug]", *things, file=sys.stderr)


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        print("ERROR!! wall", p, q)
        raise ValueError("wall")
    if path == None:
        print("new search in")
        print(M)
        path = [p]
    print(" " * len(path) + "at", path[-1])
    if path[-1] == q:
        print("FOUND IT ✓", path)
        return path
    for n in M.free_neighbors(path[-1]):
        if n in path:
            print("skip", n)
            continue
        res = maze_path(M, p, q, path + [n])
        if res != None:
            return res
    log("dead end", path[-1])
    return None


def dist(M, p, q):
    d = len(maze_path(M, p, q)) - 1
    print("dist =", d)
    return d


def maze_detour_dist(M, p, q, x):
    px, xq, pq = dist(M, p, x), dist(M, x, q), dist(M, p, q)
    print(f"{px=} {xq=} {pq=}")
    return px + xq - pq


def shortestWalk(maze):
    for r, row in enumerate(maze):
        print(r, row)
        if "S" in row:
            q = [(r, row.index("S"))]
    d = {q[0]: 0}
    while q:
        print("queue is", q)
        r, c = q.pop(0)
        if maze[r][c] == "E":
            print("answer", d[r, c], end="")
            return d[r, c]
        for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if n[0] in range(len(maze)) and n[1] in range(len(maze[0])):
                if n not in d and maze[n[0]][n[1]] != "#":
                    d[n] = d[r, c] + 1
                    q.append(n)
    log("ran out of squares")
    return -1
