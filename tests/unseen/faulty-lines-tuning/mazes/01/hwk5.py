# Homework 5
def maze_path(M, p, q, path=[]):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("start or end is a wall")
    if not path:
        path = [] if path is None else path
        path.append(p)
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in path:
            answer = maze_path(M, p, q, path + [n])
            if answer:
                return answer
    return None
