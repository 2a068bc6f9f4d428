# Homework 5
# maze_path looks at where we are, try_each looks at where to go next.


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    return try_each(M, p, q, path, M.free_neighbors(path[-1]))


def try_each(M, p, q, path, choices):
    for choice in choices:
        if choice not in path:
            answer = maze_path(M, p, q, path + [choice])
            if answer is not None:
                return answer
    return None


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) - dist(M, p, q) + dist(M, x, q)


def inspect(maze, edge, old, depth):
    if not edge:
        return -1
    for y, x in edge:
        if maze[y][x] == "E":
            return depth
    return widen(maze, edge, old, depth)


def widen(maze, edge, old, depth):
    new = []
    for y, x in edge:
        for b, a in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if 0 <= b < len(maze) and 0 <= a < len(maze[b]):
                if maze[b][a] in ".E" and (b, a) not in old:
                    old.add((b, a))
                    new.append((b, a))
    return inspect(maze, new, old, depth + 1)


def shortestWalk(maze):
    for y, line in enumerate(maze):
        if "S" in line:
            return inspect(maze, [(y, line.index("S"))], set(), 0)
