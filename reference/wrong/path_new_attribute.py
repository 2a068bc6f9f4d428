def maze_path(M, p, q, path=None):
    """DFS from p to q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked square")
    if path is None:
        path = [p]
    M.seen = list(path)
    return dfs(M, path, q)


def dfs(M, path, q):
    if path[-1] == q:
        return path
    for v in M.free_neighbors(path[-1]):
        if v not in M.seen:
            M.seen.append(v)
            w = dfs(M, path + [v], q)
            if w:
                return w
