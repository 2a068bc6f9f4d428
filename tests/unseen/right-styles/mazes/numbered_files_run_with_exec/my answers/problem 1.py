import random

def maze_path(M, p, q, path=None):
    global visited
    if M.is_blocked(p): raise ValueError("p")
    if M.is_blocked(q): raise ValueError("q")
    if path is None: path = [p]
    visited = {(s.x, s.y): True for s in path}
    return wander(M, list(path), q)

def wander(M, path, q):
    if path[-1] == q: return path
    ways = M.free_neighbors(path[-1])
    random.shuffle(ways)
    for w in ways:
        if not visited.get((w.x, w.y)):
            visited[w.x, w.y] = True
            answer = wander(M, path + [w], q)
            if answer: return answer
