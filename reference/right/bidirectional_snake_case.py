"""Homework 5: working from both ends."""


def maze_path(M, p, q, path=None):
    """Backtrack from q until the end of the given path is met."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("both ends must be free")
    front = list(path) if path else [p]
    if q in front[:-1]:
        return None
    return _meet(M, front, [q])


def _meet(M, front, back):
    if back[0] == front[-1]:
        return front + back[1:]
    for square in M.free_neighbors(back[0]):
        if square in back or square in front[:-1]:
            continue
        joined = _meet(M, front, [square] + back)
        if joined:
            return joined
    return None


def dist(M, p, q):
    """Steps from p to q."""
    return len(maze_path(M, q, p)) - 1


def maze_detour_dist(M, p, q, x):
    """Steps added by a stop at x."""
    return dist(M, p, x) + dist(M, q, x) - dist(M, p, q)


def shortest_walk(maze):
    """Grow a wave from S and a wave from E, the smaller first, until they touch."""
    kinds = {"S": set(), "E": set(), ".": set(), "#": set()}
    for row, line in enumerate(maze):
        for col, symbol in enumerate(line):
            kinds[symbol].add((row, col))
    near, far, untouched = kinds["S"], kinds["E"], kinds["."]
    steps = 0
    while near and far:
        if len(near) > len(far):
            near, far = far, near
        steps += 1
        wave = set()
        for row, col in near:
            wave.update([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)])
        if wave & far:
            return steps
        near = wave & untouched
        untouched -= near
    return -1
