visited = set()

def walk(M, path, q):
    cur = path[-1]
    if cur == q:
        return path
    visited.add((cur.x, cur.y))
    for n in M.free_neighbors(cur):
        if (n.x, n.y) not in visited and n not in path:
            res = walk(M, path + [n], q)
            if res:
                return res
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall!")
    if path is None:
        path = [p]
    return walk(M, path, q)
