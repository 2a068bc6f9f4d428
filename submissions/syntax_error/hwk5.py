# MCS 275 homework 5
# mazes
# This is my work only
import maze


def maze_path(M, p, q, path=None):
    """path from p to q"""
    if M.is_blocked(p):
        raise ValueError("bad start")
    elif M.is_blocked(q):
        raise ValueError("bad end")
    if path is None:
        path = [p]
    current = path[-1]
    if current == q:
        return path
    for n in M.free_neighbors(current):
        if not n in path:
            s = maze_path(M, p, q, path=path + [n])
            if s:
                return s
    return None


def dist(M, p, q):
    """steps from p to q"""
    L = maze_path(M, p, q)
    return len(L) - 1


def maze_detour_dist(M, p, q, x):
    """extra steps for x"""
    if x == p or x == q
        return 0
    longway = dist(M, p, x) + dist(M, x, q)
    return longway - dist(M, p, q)


def shortestWalk(maze):
    """steps from S to E"""
    free = set()
    for y in range(len(maze)):
        for x in range(len(maze[y])):
            if maze[y][x] == "S":
                Q = [(x, y, 0)]
            elif maze[y][x] != "#":
                free.add((x, y))
    while Q != []:
        x, y, k = Q[0]
        del Q[0]
        if maze[y][x] == "E":
            return k
        for t in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if t in free:
                free.remove(t)
                Q.append((t[0], t[1], k + 1))
    return -1
