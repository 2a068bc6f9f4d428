# MCS 275 Homework 5
# Problems 1 to 4 with my tests underneath
# I am the only author of this file.
import maze
from plane import Point2


def maze_path(M, p, q, path=None):
    """Checks the endpoints and then lets keep_going do the recursion"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Endpoint is blocked")
    return keep_going(M, q, [p] if path is None else path)


def keep_going(M, target, so_far):
    """Recursive part"""
    if so_far[-1] == target:
        return so_far
    for spot in M.free_neighbors(so_far[-1]):
        if spot not in so_far:
            found = keep_going(M, target, so_far + [spot])
            if found is not None:
                return found
    return None


def dist(M, p, q):
    """Length of the path in steps"""
    route = maze_path(M, p, q)
    # print(route)
    return len(route) - 1


def maze_detour_dist(M, p, q, x):
    """Length of the detour in steps"""
    total = dist(M, p, x)
    total += dist(M, x, q)
    total -= dist(M, p, q)
    return total


def shortestWalk(maze):
    """Table of distances, where -1 means not reached"""
    table = [[-1] * len(row) for row in maze]
    for r, row in enumerate(maze):
        for c, letter in enumerate(row):
            if letter == "S":
                table[r][c] = 0
                order = [(r, c)]
            elif letter == "E":
                endRow, endCol = r, c
    for r, c in order:  # the list grows while we loop over it
        for a, b in ((r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)):
            if a < 0 or b < 0 or a >= len(maze) or b >= len(maze[0]):
                continue
            if maze[a][b] != "#" and table[a][b] == -1:
                table[a][b] = table[r][c] + 1
                order.append((a, b))
    return table[endRow][endCol]


test = maze.MazeExample1()
print(test)
print(maze_path(test, Point2(1, 1), Point2(5, 5)))
print("detour:", maze_detour_dist(test, Point2(1, 1), Point2(5, 5), Point2(5, 1)))
print("should be 6:", shortestWalk(["S.#.", "..#E", "#...", "...."]))
print("should be -1:", shortestWalk(["S#E"]))
