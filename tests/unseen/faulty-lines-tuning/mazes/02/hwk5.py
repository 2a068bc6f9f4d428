import maze
from plane import Point2


def maze_path(M, p, q, path=None):
    """Adapted from the lecture solver."""
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("blocked endpoint")
    so_far = [p] if path is None else path
    if so_far[-1] == M.goal:
        return so_far
    for square in M.free_neighbors(so_far[-1]):
        if square in so_far:
            continue
        whole = maze_path(M, p, q, [*so_far, square])
        if whole is not None:
            return whole
    return None
