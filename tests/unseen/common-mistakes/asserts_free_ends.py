def maze_path(M, p, q, path=None):
    """Returns a path from p to q if there is one."""
    assert M.is_free(p) and M.is_free(q), ValueError("p and q must be free")
    so_far = [p]
    if path is not None:
        so_far = path
    if so_far[-1] == q:
        return so_far
    nbrs = M.free_neighbors(so_far[-1])
    for k in range(len(nbrs)):
        if not nbrs[k] in so_far:
            ans = maze_path(M, p, q, so_far + nbrs[k : k + 1])
            if ans:
                return ans
    return None
