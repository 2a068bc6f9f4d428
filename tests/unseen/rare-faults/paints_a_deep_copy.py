# hw5 - leave breadcrumbs so we never go round in circles
from copy import deepcopy


def crumbs(scratch, here):
    if here == scratch.goal:
        return [here]
    scratch.set_blocked(here)
    for n in scratch.free_neighbors(here):
        if scratch.is_free(n):
            rest = crumbs(scratch, n)
            if rest != None:
                return [here] + rest
    return None


def maze_path(M, p, q, path=None):
    """works on its own copy of the maze"""
    scratch = deepcopy(M)
    scratch.start = p
    scratch.goal = q
    if scratch.is_blocked(p) or scratch.is_blocked(q):
        raise ValueError("start and goal have to be free")
    if path == None:
        path = [p]
    for s in path[:-1]:
        scratch.set_blocked(s)
    rest = crumbs(scratch, path[-1])
    if rest == None:
        return None
    path[-1:] = rest
    return path


def dist(M, p, q):
    """steps"""
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """the three -1s leave one -1"""
    return len(maze_path(M, p, x)) + len(maze_path(M, x, q)) - len(maze_path(M, p, q)) - 1


def shortestWalk(maze):
    """put corn all round, then plant more behind us"""
    w = len(maze[0]) + 2
    for i in range(len(maze)):
        maze[i] = list("#" + maze[i] + "#")
    maze.insert(0, ["#"] * w)
    maze.append(["#"] * w)
    line = [(i, row.index("S"), 0) for i, row in enumerate(maze) if "S" in row]
    for i, j, n in line:
        for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if maze[a][b] == "E":
                maze.clear()
                return n + 1
            if maze[a][b] == ".":
                maze[a][b] = "#"
                line.append((a, b, n + 1))
    return -1
