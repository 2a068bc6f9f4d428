# The checks live in decorators so that the functions stay short.


def free_ends(f):
    def checked(*args, **kwargs):
        M, p, q = args[:3]
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("both ends must be free")
        return f(*args, **kwargs)

    return checked


def instead_of_none(value):
    def decorate(f):
        def wrapped(*args, **kwargs):
            answer = f(*args, **kwargs)
            return value if answer is None else answer

        return wrapped

    return decorate


@free_ends
def maze_path(M, p, q, path=None, marks=None):
    path = path or [p]
    marks = marks or {(s.x, s.y) for s in path}
    if path[-1] == q:
        return path
    for s in M.free_neighbors(path[-1]):
        if (s.x, s.y) not in marks:
            marks.add((s.x, s.y))
            whole = maze_path(M, p, q, path + [s], marks)
            if whole:
                return whole


@free_ends
def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


@free_ends
def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


@instead_of_none(-1)
def shortestWalk(maze):
    # from the exit back to the entrance, remembering where we came from
    cell = {(i, j): ch for i, row in enumerate(maze) for j, ch in enumerate(row) if ch != "#"}
    todo = [k for k in cell if cell[k] == "E"]
    parent = {todo[0]: None}
    for i, j in todo:
        if cell[i, j] == "S":
            k, n = (i, j), 0
            while parent[k]:
                k, n = parent[k], n + 1
            return n
        for k in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
            if k in cell and k not in parent:
                parent[k] = (i, j)
                todo.append(k)
