def maze_path(M, p, q, path=[]):
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("not free")
    if len(path) < 1:
        path += [p]
    head = path[-1]
    if head == q:
        return path[:]
    for nb in [n for n in M.free_neighbors(head) if n not in path]:
        out = maze_path(M, p, q, path + [nb])
        if out is not None:
            return out
    return None
