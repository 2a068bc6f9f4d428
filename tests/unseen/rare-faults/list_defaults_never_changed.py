# homework 5
from maze import *


def maze_path(M, p, q, path=[], failed=[]):
    if path == [] or path == None:
        path = [p]
    if len(failed) == 0:
        if M.is_free(p) == False or M.is_free(q) == False:
            raise ValueError("Wall!")
        failed = [[0 for a in range(M.ysize)] for b in range(M.xsize)]
        for s in path:
            failed[s.x][s.y] = 1
    last = path[len(path) - 1]
    if last.x == q.x and last.y == q.y:
        return path
    for v in [Vector2(0, 1), Vector2(1, 0), Vector2(0, -1), Vector2(-1, 0)]:
        s = last + v
        if M.is_valid(s) and M.is_free(s) and failed[s.x][s.y] == 0:
            failed[s.x][s.y] = 1
            list = maze_path(M, p, q, path + [s], failed)
            if list != None:
                return list
    return None


def dist(M, p, q):
    if p == q:
        return 0
    else:
        return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    sum = dist(M, p, x) + dist(M, x, q)
    min = dist(M, p, q)
    return sum - min


def shortestWalk(maze, seen={}, moves=[[0, 1], [1, 0], [0, -1], [-1, 0]]):
    seen = dict(seen)
    for y in range(len(maze)):
        for x in range(len(maze[y])):
            if maze[y][x] == "S":
                queue = [[x, y]]
                seen[x, y] = 0
    i = 0
    while i < len(queue):
        x, y = queue[i]
        i = i + 1
        if maze[y][x] == "E":
            return seen[x, y]
        for m in moves:
            a = x + m[0]
            b = y + m[1]
            if a > -1 and b > -1 and b < len(maze) and a < len(maze[0]):
                if maze[b][a] != "#" and not (a, b) in seen:
                    seen[a, b] = seen[x, y] + 1
                    queue.append([a, b])
    return -1
