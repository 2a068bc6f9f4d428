def search(M, goal, sofar):
    if sofar[-1] == goal:
        return sofar
    for n in M.free_neighbors(sofar[-1]):
        if not n in sofar:
            rest = search(M, goal, sofar + [n])
            if rest:
                return rest
    return []


def maze_path(M, p, q, path=None):
    if not M.is_free(p) or not M.is_free(q):
        raise ValueError("not free")
    if path is None:
        path = [p]
    return search(M, q, path)
