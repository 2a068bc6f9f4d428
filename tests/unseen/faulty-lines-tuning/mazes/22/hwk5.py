import copy

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    board = copy.copy(M)
    start = path or [p]
    for s in start:
        board.set_blocked(s)
    return crawl(board, start, q)

def crawl(board, route, q):
    if route[-1] == q:
        return route
    board.set_blocked(route[-1])
    for n in board.free_neighbors(route[-1]):
        if board.is_free(n):
            r = crawl(board, route + [n], q)
            if r:
                return r
    return None
