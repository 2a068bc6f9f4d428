from plane import Point2


def xy(pt):
    return pt.x, pt.y


def search(M, coords, target):
    if coords[-1] == target:
        return coords
    for pair in map(xy, M.free_neighbors(Point2(*coords[-1]))):
        if pair not in coords:
            done = search(M, coords + [pair], target)
            if done:
                return done
    return None


def maze_path(M, p, q, path=None):
    """Route from p to q in M."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall at p or q")
    return search(M, [xy(pt) for pt in path or [p]], xy(q))
