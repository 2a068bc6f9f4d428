def maze_path(M, p, q, path=None):
    if not M.is_free(p or q):
        raise ValueError("p and q have to be free")
    if path == None:
        path = [p]
    if path[len(path) - 1] == q:
        return path
    for spot in M.free_neighbors(path[len(path) - 1]):
        if path.count(spot) == 0:
            ans = maze_path(M, p, q, path + [spot])
            if ans != None:
                return ans
