# MCS 275 Homework 5
# Finding paths
# This file contains my own solutions.
import maze


def maze_path(M, p, q, path=None):
    """Search for q starting out at p"""
    if M.is_blocked(p):
        raise ValueError("You can't be inside a wall")
    if path is None:
        path = [p]
    me = path[-1]
    if me == q:
        return path
    for place in M.free_neighbors(me):
        if place not in path:
            trial = maze_path(M, p, q, path + [place])
            if isinstance(trial, list):
                return trial
    return None


def dist(M, p, q):
    """Steps it takes"""
    points = maze_path(M, p, q)
    steps = len(points) - 1
    return steps


def maze_detour_dist(M, p, q, x):
    """Additional steps it takes"""
    detour = dist(M, p, x) + dist(M, x, q)
    detour = detour - dist(M, p, q)
    return detour


def look(maze, row, col):
    """What is at this spot"""
    try:
        return maze[row][col]
    except IndexError:
        return "#"


def shortestWalk(maze):
    """Least steps it takes"""
    for row, text in enumerate(maze):
        if "S" in text:
            begin = (row, text.index("S"))
    spots = [begin]
    counts = {begin: 0}
    while len(spots) > 0:
        row, col = spots.pop(0)
        if look(maze, row, col) == "E":
            return counts[(row, col)]
        for new in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if look(maze, new[0], new[1]) != "#" and new not in counts:
                counts[new] = counts[(row, col)] + 1
                spots.append(new)
    return -1
