# Homework 5, MCS 275
# Backtracking and shortest walks
# Written by me, with the hints from the handout.


def maze_path(M, p, q, path=None):
    """Path from p to q by backtracking (None if impossible)"""
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("both ends have to be free squares")
    path = path or [p]
    if path[-1] == q:
        return path
    fresh = [n for n in M.free_neighbors(path[-1]) if n not in path]
    while fresh:
        attempt = maze_path(M, p, q, path + [fresh.pop()])
        if attempt:
            return attempt


def dist(M, p, q):
    """Steps from p to q"""
    return len(maze_path(M, p, q)[1:])


def maze_detour_dist(M, p, q, x):
    """Cost of visiting x"""
    return dist(M, p, x) + dist(M, q, x) - dist(M, p, q)


def shortestWalk(maze):
    """Number the squares outward from S like in hint 1"""
    board = [list(line) for line in maze]
    ring = [(y, line.find("S")) for y, line in enumerate(maze) if "S" in line]
    number = 0
    while ring:
        number += 1
        next_ring = []
        for y, x in ring:
            for v, u in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
                if v in range(len(board)) and u in range(len(board[0])):
                    if board[v][u] == "E":
                        return number
                    if board[v][u] == ".":
                        board[v][u] = number
                        next_ring.append((v, u))
        ring = next_ring
    return -1
