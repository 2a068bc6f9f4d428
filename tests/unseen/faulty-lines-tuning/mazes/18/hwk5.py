def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("muro")
    if path is None:
        path = [p]
    head = path[-1]
    if head == q:
        return path
    for v in M.free_neighbors(head):
        if v in path:
            continue
        new_path = path
        new_path.append(v)
        s = maze_path(M, p, q, new_path)
        if s:
            return s
    return None
