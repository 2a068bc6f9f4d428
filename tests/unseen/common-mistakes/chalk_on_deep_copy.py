import copy
import random


def maze_path(M, p, q, path=None, board=None):
    """Tries the directions in a random order."""
    if board is None:
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("Start and finish must be free")
        board = copy.deepcopy(M)
        path = path or [p]
        for old in path:
            board.set_blocked(old)
    if path[-1] == q:
        return path
    ways = board.free_neighbors(path[-1])
    random.shuffle(ways)
    for w in ways:
        if board.is_free(w):
            board.set_blocked(w)
            result = maze_path(M, p, q, path + [w], board)
            if result:
                return result
    return None
