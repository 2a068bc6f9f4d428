"""hwk5 - adapted from the lecture solver"""
import maze


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Start and end must be free")
    so_far = [p] if path is None else path
    if so_far[-1] == M.goal:
        return so_far
    for square in M.free_neighbors(so_far[-1]):
        if square in so_far:
            continue
        whole = maze_path(M, p, q, [*so_far, square])
        if whole:
            return whole
    return None


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1
