# MCS 275 | Homework 5
# Backtracking + BFS
# Solely my work.
from collections import deque


def maze_path(M, p, q, path=None):
    """Backtrack from p until q is reached."""
    ok = M.is_free(p) and M.is_free(q)
    if not ok:
        raise ValueError(f"{p} or {q} is not free")
    trail = path if path else [p]
    if trail[-1] == q:
        return trail
    for nbr in M.free_neighbors(trail[-1]):
        if nbr in trail:
            continue
        if ans := maze_path(M, p, q, trail + [nbr]):
            return ans
    return None


def dist(M, p, q):
    """Step count from p to q."""
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """Step count added by x."""
    via = dist(M, p, x) + dist(M, x, q)
    return via - dist(M, p, q)


def shortestWalk(maze):
    """Step count from S to E by BFS."""
    R, C = len(maze), len(maze[0])
    bfs = deque((r, c, 0) for r in range(R) for c in range(C) if maze[r][c] == "S")
    explored = set()
    while bfs:
        r, c, depth = bfs.popleft()
        explored.add((r, c))
        if maze[r][c] == "E":
            return depth
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= y < R and 0 <= x < C and maze[y][x] != "#" and (y, x) not in explored:
                bfs.append((y, x, depth + 1))
    return -1
