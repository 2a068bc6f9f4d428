def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Start or end is in a wall")
    walked = path if path else [p]
    if walked[-1] == q:
        return walked
    choices = list(filter(lambda s: s not in walked, M.free_neighbors(walked[-1])))
    if choices == []:
        return None
    return maze_path(M, p, q, walked + choices[:1])
