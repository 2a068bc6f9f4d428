# Maze homework
# Reference solution
# Every assignment is checked by grading this file.

from collections import deque

from maze import Maze
from plane import Point2


def maze_path(
    M: Maze, p: Point2, q: Point2, path: list[Point2] | None = None
) -> list[Point2] | None:
    """A path from p to q that begins with `path`, or None. Neither end may be a wall."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free squares")
    so_far = [p] if path is None else path
    if so_far[-1] == q:
        return so_far
    for square in M.free_neighbors(so_far[-1]):
        if square not in so_far and (whole := maze_path(M, p, q, [*so_far, square])):
            return whole
    return None


def dist(M: Maze, p: Point2, q: Point2) -> int:
    """The number of steps from p to q in a perfect maze."""
    path = maze_path(M, p, q)
    assert path, "a perfect maze joins any two free squares"
    return len(path) - 1


def maze_detour_dist(M: Maze, p: Point2, q: Point2, x: Point2) -> int:
    """How many more steps it takes from p to q with a stop at x."""
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze: list[str]) -> int:
    """The fewest steps from S to E, or -1."""
    unseen = {(r, c): mark for r, row in enumerate(maze) for c, mark in enumerate(row)}
    queue = deque((square, 0) for square, mark in unseen.items() if mark == "S")
    while queue:
        (r, c), steps = queue.popleft()
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            mark = unseen.pop(near, "#")
            if mark == "E":
                return steps + 1
            if mark == ".":
                queue.append((near, steps + 1))
    return -1
