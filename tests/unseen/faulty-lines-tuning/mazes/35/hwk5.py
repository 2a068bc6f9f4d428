def key(pt):
    return (pt.x, pt.y)

def dfs(M, route, q, seen):
    if route[-1] == q:
        return route
    seen.add(key(route[-1]))
    for n in M.free_neighbors(route[-1]):
        if key(n) not in seen:
            r = dfs(M, route + [n], q, seen)
            if r:
                return r
    return None

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    route = path or [p]
    seen = set()
    return dfs(M, route, q, seen)

def dist(M, p, q):
    return len(maze_path(M, p, q)) - 2
