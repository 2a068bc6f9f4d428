from copy import deepcopy

def maze_path(M, p, q, path=None, scratch=None):
    if scratch is None:
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("wall")
        path = path or [p]
        scratch = deepcopy(M)
        for sq in path:
            scratch.set_blocked(sq)
    if path[-1] == q:
        return path
    for n in scratch.free_neighbors(path[-1]):
        if scratch.is_free(n):
            scratch.set_blocked(n)
            done = maze_path(M, p, q, path + [n], scratch)
            if done:
                return done
    return None
