# MCS 275 hw 5
# recursion for everything
import sys

sys.setrecursionlimit(5000)


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall!")
    if path is None:
        return maze_path(M, p, q, [p])
    elif path[-1] == q:
        return path
    else:
        for n in M.free_neighbors(path[-1]):
            if n not in path:
                r = maze_path(M, p, q, path + [n])
                if type(r) == list:
                    return r


def hops(L):
    if len(L) == 1:
        return 0
    return 1 + hops(L[1:])


def dist(M, p, q):
    return hops(maze_path(M, p, q))


def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


BIG = 9999


def visit(maze, best, r, c, steps):
    if r < 0 or r >= len(maze) or c < 0 or c >= len(maze[0]) or maze[r][c] == "#":
        return
    if steps >= best[r][c]:
        return  # already got here at least this fast
    best[r][c] = steps
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        visit(maze, best, r + dr, c + dc, steps + 1)


def shortestWalk(maze):
    best = [[BIG] * len(maze[0]) for row in maze]
    for r in range(len(maze)):
        if "S" in maze[r]:
            visit(maze, best, r, maze[r].find("S"), 0)
    for r in range(len(maze)):
        if "E" in maze[r]:
            ans = best[r][maze[r].find("E")]
    return ans if ans < BIG else -1
