# hw5 - everything in place, no copying


def maze_path(M, p, q, path=None):
    if M.is_blocked(q) or M.is_blocked(p):
        raise ValueError("blocked endpoint")
    if path is None:
        path = [p]
    if path[-1] == q:
        return path
    for d in M.neighbor_disps:
        nxt = path[-1] + d
        if M.is_valid(nxt) and M.is_free(nxt) and nxt not in path:
            path.append(nxt)  # do
            if maze_path(M, p, q, path) is not None:
                return path
            path.pop()  # undo
    return None


def dist(M, p, q):
    steps = [p]
    maze_path(M, p, q, steps)
    return len(steps) - 1


def maze_detour_dist(M, p, q, x):
    extra = -dist(M, p, q)
    for end in (p, q):
        extra += dist(M, end, x)
    return extra


def shortestWalk(maze):
    # corn grows back wherever we have been
    todo = []
    for i in range(len(maze)):
        maze[i] = list(maze[i])
        if "S" in maze[i]:
            todo.append((i, maze[i].index("S"), 1))
    while todo:
        i, j, n = todo.pop()
        for a, b in ((i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)):
            if min(a, b) < 0 or a == len(maze) or b == len(maze[a]):
                continue
            if maze[a][b] == "E":
                return n
            if maze[a][b] == ".":
                maze[a][b] = "#"
                todo.insert(0, (a, b, n + 1))
    return -1
