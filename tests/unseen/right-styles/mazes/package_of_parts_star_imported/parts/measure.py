from . import backtrack


def dist(M, p, q):
    return len(backtrack.maze_path(M, p, q)[1:])


def maze_detour_dist(M, p, q, x):
    return 2 * min(dist(M, x, s) for s in backtrack.maze_path(M, p, q))
