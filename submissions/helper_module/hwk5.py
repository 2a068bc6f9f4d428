# MCS 275 Homework 5
# Needs gridtools.py, which I uploaded too
# Both files are my own work.
from collections import deque

import gridtools
from gridtools import require_free


def maze_path(M, p, q, path=None):
    """Find a path from p to q, continuing `path` if there is one."""
    require_free(M, p, q)
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for option in gridtools.unused_neighbors(M, path):
        finished = maze_path(M, p, q, path + [option])
        if finished:
            return finished
    return None


def dist(M, p, q):
    """Count the moves from p to q."""
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """Count the moves added by going through x."""
    return (dist(M, p, x) + dist(M, x, q)) - dist(M, p, q)


def shortestWalk(maze):
    """Count the moves in the best walk through the corn."""
    start = gridtools.locate(maze, "S")
    end = gridtools.locate(maze, "E")
    moves = {start: 0}
    frontier = deque([start])
    while frontier and end not in moves:
        cell = frontier.popleft()
        for other in gridtools.open_cells_near(maze, cell):
            if other not in moves:
                moves[other] = moves[cell] + 1
                frontier.append(other)
    return moves.get(end, -1)
