def helper(M, cur, q, before):
    if cur == q:
        return before
    for n in M.free_neighbors(cur):
        if n not in before:
            ans = helper(M, n, q, before + [cur])
            if ans is not None:
                return ans
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError()
    if path is None:
        path = [p]
    return helper(M, path[-1], q, path[:-1])
