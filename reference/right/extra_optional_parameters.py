"""Homework 5 with a few options that were handy for experiments."""

from collections import deque

ROOK = ((1, 0), (-1, 0), (0, 1), (0, -1))


def maze_path(M, p, q, path=None, depth=0, tried=None, *, verbose=False):
    if depth == 0:
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("p and q must not be walls")
        path = path if path else [p]
        tried = list(path)
    if verbose:
        print(depth, path[-1])
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in tried:
            tried.append(n)
            out = maze_path(M, p, q, path + [n], depth + 1, tried, verbose=verbose)
            if out:
                return out
    return None


def dist(M, p, q, solver=maze_path, step_length=1):
    return step_length * (len(solver(M, p, q)) - 1)


def maze_detour_dist(M, p, q, x, direct=None):
    if direct is None:
        direct = dist(M, p, q)
    return dist(M, p, x) + dist(M, x, q) - direct


def shortestWalk(maze, start="S", end="E", wall="#", moves=ROOK, default=-1, seen=None):
    seen = set() if seen is None else seen
    work = deque((r, row.find(start), 0) for r, row in enumerate(maze) if start in row)
    while work:
        r, c, n = work.popleft()
        if maze[r][c] == end:
            return n
        for dr, dc in moves:
            a, b = r + dr, c + dc
            if 0 <= a < len(maze) and 0 <= b < len(maze[a]) and (a, b) not in seen:
                seen.add((a, b))
                if maze[a][b] not in (wall, start):
                    work.append((a, b, n + 1))
    return default
