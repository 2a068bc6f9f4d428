def maze_path(M, p, q, path=[]):
    if M.is_free(p) == False or M.is_free(q) == False:
        raise ValueError("bad point")
    if not path:
        path = [p]
    if path[-1] == q:
        print("found it after", len(path), "squares")
        return path
    answer = None
    i = 0
    while answer is None and i < 4:
        n = path[-1] + M.neighbor_disps[i]
        if M.is_valid(n) and M.is_free(n) and n not in path:
            answer = maze_path(M, p, q, path + [n])
        i = i + 1
    return answer
