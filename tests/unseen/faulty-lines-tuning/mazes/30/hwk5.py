import maze
from plane import Point2

def maze_path(M, p, q, path=None):
    ok = M.is_free(p) and M.is_free(q)
    if not ok:
        raise ValueError("one of the points is a wall")
    if path is None:
        path = [p]
    if path[-1] != q:
        for n in M.free_neighbors(path[-1]):
            if n not in path:
                trial = maze_path(M, p, q, path + [n])
                if trial is not None:
                    return trial
        return None
    return path

def dist(M, p, q):
    way = maze_path(M, p, q)
    return len(way) - 1

def maze_detour_dist(M, p, q, x):
    long_way = dist(M, p, x) + dist(M, x, q)
    short_way = dist(M, p, q)
    print(long_way - short_way)

if __name__ == "__main__":
    print(dist(maze.MazeExample1(), Point2(1, 1), Point2(5, 5)))
