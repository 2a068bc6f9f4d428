import copy

def backtrack(work, here, q):
    if here == q:
        return [here]
    work.set_blocked(here)
    for n in work.free_neighbors(here):
        tail = backtrack(work, n, q)
        if tail:
            return [here] + tail
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p/q is a wall")
    if path is None:
        path = [p]
    work = copy.copy(M)
    for old in path[:-1]:
        work.set_blocked(old)
    ending = backtrack(work, path[-1], q)
    if ending is None:
        return None
    return path[:-1] + ending
