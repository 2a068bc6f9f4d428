def wall(M, pt):
    return M.grid[pt.x][pt.y] == "@"

def maze_path(M, p, q, path=None):
    if wall(M, p) or wall(M, q):
        raise ValueError("on a wall")
    stack = list(path) if path else [p]
    used = {(s.x, s.y) for s in stack}

    def dfs(u):
        if u == q:
            return True
        for v in M.free_neighbors(u):
            if (v.x, v.y) in used:
                continue
            used.add((v.x, v.y))
            stack.append(v)
            if dfs(v):
                return True
            del stack[-1]
        return False

    return stack if dfs(stack[-1]) else None
