# MCS 275 Homework 5
# Mazes
# I wrote this starting from the lecture code, as the assignment allows.
from collections import deque

import maze
import plane


def maze_path(M, p, q, path=None):
    """
    Use recursive backtracking to find a path from p to q in M that
    begins with `path`. Returns a list of Point2, or None.
    """
    if path == None:
        # first call, so we are standing at p
        path = [p]

    if path[-1] == q:
        return path

    possible_next_locations = M.free_neighbors(path[-1])
    for step in possible_next_locations:
        if step in path:
            # been here already
            continue
        solution = maze_path(M, p, q, path + [step])
        if solution != None:
            return solution

    # every option was a dead end
    return None


def dist(M, p, q):
    "Number of steps from p to q in M"
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    "Extra steps needed to stop at x on the way from p to q"
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    "Fewest steps from S to E, or -1"
    for r in range(len(maze)):
        if "S" in maze[r]:
            start = (r, maze[r].index("S"))
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        (r, c), steps = queue.popleft()
        if maze[r][c] == "E":
            return steps
        for nr, nc in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
                if maze[nr][nc] != "#" and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append(((nr, nc), steps + 1))
    return -1
