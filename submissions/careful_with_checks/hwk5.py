# MCS 275 Homework 5
# Paths, detours and the corn maze
# This is my own work and follows the rules in the syllabus.
"""Solutions to the four maze problems."""

from collections import deque

from maze import MazeExample1
from plane import Point2

MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def maze_path(M, p, q, path=None):
    """Return a path from p to q that extends `path`, or None if there is none.

    Raises ValueError if p or q is a wall.
    """
    for point in (p, q):
        if M.is_blocked(point):
            raise ValueError(f"{point} is a wall")
    if path is None:
        path = [p]
    here = path[-1]
    if here == q:
        return path
    for neighbor in M.free_neighbors(here):
        if neighbor not in path:
            result = maze_path(M, p, q, path + [neighbor])
            if result is not None:
                return result
    return None


def dist(M, p, q):
    """Return the number of steps between p and q."""
    squares = maze_path(M, p, q)
    return len(squares) - 1  # n squares have n-1 steps between them


def maze_detour_dist(M, p, q, x):
    """Return how many steps a stop at x adds to the trip from p to q."""
    direct = dist(M, p, q)
    with_stop = dist(M, p, x) + dist(M, x, q)
    return with_stop - direct


def shortestWalk(maze):
    """Return the length of the shortest walk from S to E, or -1."""
    height, width = len(maze), len(maze[0])
    start = divmod("".join(maze).index("S"), width)
    steps = {start: 0}
    waiting = deque([start])
    while waiting:
        row, col = waiting.popleft()
        if maze[row][col] == "E":
            return steps[row, col]
        for down, across in MOVES:
            r, c = row + down, col + across
            if not (0 <= r < height and 0 <= c < width):
                continue
            if maze[r][c] == "#" or (r, c) in steps:
                continue
            steps[r, c] = steps[row, col] + 1
            waiting.append((r, c))
    return -1


if __name__ == "__main__":
    example = MazeExample1()
    assert dist(example, Point2(1, 1), Point2(5, 5)) == 8
    assert shortestWalk(["S.#.", "..#E", "#...", "...."]) == 6
    assert shortestWalk(["S#E"]) == -1
    print("all good")
