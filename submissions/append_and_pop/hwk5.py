# MCS 275 - HW5
# maze functions
# My own work.
import queue
from maze import *


def maze_path(M, p, q, path=None):
    '''Grows one list and takes steps back off it at dead ends'''
    if path is None:
        path = [p]
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError('cannot start or end in a wall')
    if q == path[-1]:
        return path
    for nb in M.free_neighbors(path[-1]):
        if nb in path:
            continue
        path.append(nb)
        if maze_path(M, p, q, path):
            return path
        path.pop()
    return None


def dist(M, p, q):
    '''Distance in steps'''
    if p == q:
        return 0
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    '''Extra distance for stopping at x'''
    if x in maze_path(M, p, q):
        return 0  # we pass it anyway
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    '''BFS with a fence of corn around the outside'''
    w = len(maze[0]) + 2
    field = ['#' * w] + ['#' + s + '#' for s in maze] + ['#' * w]
    line = queue.Queue()
    for y, s in enumerate(field):
        if 'S' in s:
            line.put((s.index('S'), y, 0))
    visited = set()
    while not line.empty():
        x, y, d = line.get()
        if field[y][x] == '#' or (x, y) in visited:
            continue
        if field[y][x] == 'E':
            return d
        visited.add((x, y))
        line.put((x + 1, y, d + 1))
        line.put((x - 1, y, d + 1))
        line.put((x, y + 1, d + 1))
        line.put((x, y - 1, d + 1))
    return -1
