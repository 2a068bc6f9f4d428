def helper(M, goal, visited):
    if visited[-1] == goal:
        return visited
    for move in M.free_neighbors(visited[-1]):
        if move not in visited:
            p2 = helper(M, goal, visited + [move])
            if len(p2) > 0:
                return p2
    return []

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("can't use a wall")
    begin = [p]
    if path is not None:
        begin = path
    answer = helper(M, q, begin)
    return answer
