"""A set of squares is one big integer, with a bit for each square."""


def bit(M, s):
    return 1 << (s.y * M.xsize + s.x)


def mask(M, squares):
    return sum(bit(M, s) for s in squares)


def dive(M, here, q, used):
    if here == q:
        return []
    for s in M.free_neighbors(here):
        if not used & bit(M, s):
            rest = dive(M, s, q, used | bit(M, s))
            if rest is not None:
                return [s, *rest]
    return None


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) + M.is_blocked(q):
        raise ValueError("wall")
    path = path or [p]
    rest = dive(M, path[-1], q, mask(M, path))
    return None if rest is None else [*path, *rest]


def dist(M, p, q):
    return mask(M, maze_path(M, p, q)).bit_count() - 1


def maze_detour_dist(M, p, q, x):
    branch = mask(M, maze_path(M, p, x)) & ~mask(M, maze_path(M, p, q))
    return branch.bit_count() << 1


def shortestWalk(maze):
    stride = len(maze[0]) + 1  # a spare column keeps shifts from spilling into the next row
    text = "#".join(maze)
    ground = sum(1 << i for i, ch in enumerate(text) if ch != "#")
    reach, end = 1 << text.index("S"), 1 << text.index("E")
    steps = 0
    while not reach & end:
        wider = ground & (reach | reach << 1 | reach >> 1 | reach << stride | reach >> stride)
        if wider == reach:
            return -1
        reach = wider
        steps += 1
    return steps
