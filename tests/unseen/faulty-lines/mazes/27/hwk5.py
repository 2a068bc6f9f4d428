import maze
from plane import *

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) == True or M.is_blocked(q) == True:
        raise ValueError("Wall")
    if path == None:
        myPath = [p]
    else:
        myPath = path
    if myPath[-1] == q:
        return myPath
    for nextPoint in M.free_neighbors(myPath[-1]):
        if nextPoint not in myPath:
            tryIt = maze_path(M, p, q, myPath + [nextPoint])
            if tryIt:
                return tryIt
    return False

def dist(M, p, q):
    return abs(q.x - p.x) + abs(q.y - p.y)
