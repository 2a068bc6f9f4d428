# MCS 275 Homework 5
# Recursion with backtracking
# All of this code is mine.


def maze_path(M, p, q, path=None):
    """Backtracking search from p to q"""
    if not M.is_free(p) or not M.is_free(q):
        raise ValueError("p and q must be free")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    result = None
    for square in M.free_neighbors(path[-1]):
        if result is None and square not in path:
            result = maze_path(M, p, q, path + [square])
    return result


def dist(M, p, q):
    """Moves between p and q"""
    way = maze_path(M, p, q)
    return len(way) - 1


def maze_detour_dist(M, p, q, x):
    """Moves wasted by visiting x"""
    return sum([dist(M, p, x), dist(M, x, q), -dist(M, p, q)])


def walk(maze, r, c, trail, lengths):
    """Same idea as maze_path but for strings"""
    if r < 0 or c < 0 or r == len(maze) or c == len(maze[0]):
        return
    if maze[r][c] == "#" or (r, c) in trail:
        return
    if maze[r][c] == "E":
        lengths.append(len(trail))
        return
    trail.add((r, c))
    walk(maze, r + 1, c, trail, lengths)
    walk(maze, r, c + 1, trail, lengths)
    walk(maze, r - 1, c, trail, lengths)
    walk(maze, r, c - 1, trail, lengths)
    trail.remove((r, c))


def shortestWalk(maze):
    """Smallest number of steps from S to E"""
    lengths = []
    for r in range(len(maze)):
        if "S" in maze[r]:
            walk(maze, r, maze[r].index("S"), set(), lengths)
    if lengths == []:
        return -1
    return min(lengths)
