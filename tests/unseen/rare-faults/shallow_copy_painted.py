import copy


def fill(board, at, q):
    if at == q:
        return [at]
    board.set_blocked(at)
    for nxt in board.free_neighbors(at):
        if board.is_free(nxt):
            tail = fill(board, nxt, q)
            if tail:
                return [at] + tail
    return None


def maze_path(M, p, q, path=None):
    """Marks the squares it has tried on a spare board."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked")
    board = copy.copy(M)
    board.grid = M.grid[:]
    head = list(path or [p])
    for s in head[:-1]:
        board.set_blocked(s)
    tail = fill(board, head[-1], q)
    return head[:-1] + tail if tail else None
