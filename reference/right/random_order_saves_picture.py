# Homework 5
# Shuffling the directions makes the pictures more interesting.
import random

import maze
from plane import Point2


def maze_path(M, p, q, path=None):
    "A random path from p to q"
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("pick squares that aren't walls")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    ways = M.free_neighbors(path[-1])
    random.shuffle(ways)
    for w in ways:
        if w not in path:
            lucky = maze_path(M, p, q, path + [w])
            if lucky:
                return lucky
    return None


def dist(M, p, q):
    "There is only one path here, so the shuffling makes no difference"
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    "Extra steps"
    return dist(M, x, p) + dist(M, x, q) - dist(M, q, p)


def shortestWalk(maze):
    "Any order works inside one ring"
    compass = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    ring = [(i, j) for i, s in enumerate(maze) for j, ch in enumerate(s) if ch == "S"]
    been = set(ring)
    radius = 0
    while ring:
        outer = []
        while ring:
            i, j = ring.pop(random.randrange(len(ring)))
            if maze[i][j] == "E":
                return radius
            for di, dj in random.sample(compass, 4):
                a, b = i + di, j + dj
                if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                    if maze[a][b] != "#" and (a, b) not in been:
                        been.add((a, b))
                        outer.append((a, b))
        ring = outer
        radius += 1
    return -1


M = maze.PrimRandomMaze(21, 15)
solution = maze_path(M, M.start, M.goal)
M.save_svg("solved.svg", highlight=solution)
print("Saved solved.svg,", dist(M, M.start, M.goal), "steps")
print("Top right corner adds", maze_detour_dist(M, M.start, M.goal, Point2(19, 1)))
