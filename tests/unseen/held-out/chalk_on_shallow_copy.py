import copy

def crawl(board, route, q):
    if route[-1] == q:
        return route
    board.set_blocked(route[-1])
    for n in board.free_neighbors(route[-1]):
        if board.is_free(n):
            got = crawl(board, route + [n], q)
            if got:
                return got

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    board = copy.copy(M)
    route = path or [p]
    for sq in route[:-1]:
        board.set_blocked(sq)
    return crawl(board, route, q)
