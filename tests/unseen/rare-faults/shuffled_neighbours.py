import random

dice = random.SystemRandom()  # a different route every time


def maze_path(M, p, q, path=None, dead=None):
    """Random depth-first search."""
    if dead is None:
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("can't stand in a wall")
        path = path or [p]
        dead = {str(s) for s in path}
    if path[-1] == q:
        return path
    options = M.free_neighbors(path[-1])
    dice.shuffle(options)
    for s in options:
        if str(s) not in dead:
            dead.add(str(s))
            if got := maze_path(M, p, q, [*path, s], dead):
                return got
    return None


def dist(M, p, q):
    """Either direction gives the same number."""
    a, b = random.sample([p, q], 2)
    return len(maze_path(M, a, b)) - 1


def maze_detour_dist(M, p, q, x):
    """Extra steps for the stop at x."""
    return dist(M, p, x) - dist(M, p, q) + dist(M, x, q)


def shortestWalk(maze):
    """Grow a whole ring from one end or the other until they touch."""
    spots = {(y, x): ch for y, row in enumerate(maze) for x, ch in enumerate(row) if ch != "#"}
    edge = [{s for s in spots if spots[s] == ch} for ch in "SE"]
    had = [set(e) for e in edge]
    steps = 0
    while all(edge):
        k = random.randrange(2)
        steps += 1
        around = {n for y, x in edge[k] for n in [(y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)]}
        edge[k] = {n for n in around if n in spots and n not in had[k]}
        if edge[k] & had[1 - k]:
            return steps
        had[k] |= edge[k]
    return -1
