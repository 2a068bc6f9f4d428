# MCS 275 Homework 5
# Maze solving
# I completed this assignment on my own.
import collections


def maze_path(M, p, q, path=None):
    """Returns the list of points leading from p to q"""
    if True in [M.is_blocked(p), M.is_blocked(q)]:
        raise ValueError("One of the points is a wall")
    if not path:
        return maze_path(M, p, q, [p])
    if path[-1] == q:
        return path
    for nextPoint in M.free_neighbors(path[-1]):
        if path.count(nextPoint) == 0:
            fullPath = maze_path(M, p, q, [*path, nextPoint])
            if fullPath is not None:
                return fullPath


def dist(M, p, q):
    """Returns the distance from p to q"""
    numPoints = len(maze_path(M, p, q))
    return numPoints - 1


def maze_detour_dist(M, p, q, x):
    """Returns the added distance of going by x"""
    firstLeg = dist(M, p, x)
    secondLeg = dist(M, x, q)
    return firstLeg + secondLeg - dist(M, p, q)


def shortestWalk(maze):
    """Returns the least number of steps to the exit"""
    numRows = len(maze)
    numCols = len(maze[0])
    wasSeen = [[False] * numCols for _ in range(numRows)]
    myQueue = collections.deque()
    for r in range(numRows):
        c = maze[r].find("S")
        if c != -1:
            myQueue.append((r, c, 0))
            wasSeen[r][c] = True
    dr = [-1, 0, 1, 0]
    dc = [0, 1, 0, -1]
    while len(myQueue) != 0:
        r, c, soFar = myQueue.popleft()
        for k in range(4):
            newR = r + dr[k]
            newC = c + dc[k]
            if 0 <= newR < numRows and 0 <= newC < numCols and not wasSeen[newR][newC]:
                wasSeen[newR][newC] = True
                if maze[newR][newC] == "E":
                    return soFar + 1
                if maze[newR][newC] == ".":
                    myQueue.append((newR, newC, soFar + 1))
    return -1
