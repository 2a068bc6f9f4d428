# MCS 275 Homework 5
# Idea: brick up the squares behind me, in a copy of the maze.
import copy

import maze as mazes
from plane import Point2


def maze_path(M, p, q, path=None):
    """Path from p to q. The original M is not touched."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q is blocked")
    if path is None:
        path = [p]
    scratch = copy.deepcopy(M)
    for square in path:
        scratch.set_blocked(square)
    rest = tunnel(scratch, path[-1], q)
    if rest is None:
        return None
    return path[:-1] + rest


def tunnel(scratch, here, q):
    """Path from here to q, built on the way back out of the recursion."""
    if here == q:
        return [here]
    scratch.set_blocked(here)
    for square in scratch.free_neighbors(here):
        if scratch.is_free(square):
            rest = tunnel(scratch, square, q)
            if rest is not None:
                return [here] + rest
    return None


def dist(M, p, q):
    """Steps from p to q."""
    return len(maze_path(copy.deepcopy(M), p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """Extra steps to stop at x."""
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    """Turn the strings into a Maze so that free_neighbors does the work."""
    M = mazes.Maze(len(maze[0]), len(maze))
    for y in range(M.ysize):
        for x in range(M.xsize):
            if maze[y][x] == "S":
                M.start = Point2(x, y)
            if maze[y][x] == "E":
                M.goal = Point2(x, y)
            if maze[y][x] in "#S":
                M.set_blocked(Point2(x, y))
    line = [(M.start, 0)]
    while line:
        square, steps = line.pop(0)
        if square == M.goal:
            return steps
        for n in M.free_neighbors(square):
            M.set_blocked(n)
            line.append((n, steps + 1))
    return -1
