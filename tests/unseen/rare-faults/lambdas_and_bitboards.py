# as few statements as I could manage


def _refuse():
    raise ValueError("wall")


def _first(M, q, t, seen):
    for n in M.free_neighbors(t[-1]):
        if r := repr(n) not in seen and (seen.add(repr(n)) or _go(M, q, t + [n], seen)):
            return r


_go = lambda M, q, t, seen: t if t[-1] == q else _first(M, q, t, seen)

maze_path = lambda M, p, q, path=None: (
    _go(M, q, list(path or [p]), set(map(repr, path or [p])))
    if M.is_free(p) and M.is_free(q)
    else _refuse()
)
dist = lambda M, p, q: ~-len(maze_path(M, p, q))
maze_detour_dist = lambda M, p, q, x: dist(M, p, x) + dist(M, x, q) - dist(M, p, q)

_bits = lambda text, which: sum(1 << i for i, ch in enumerate(text) if ch in which)
_flood = lambda wet, dry, end, w, n: (
    n
    if wet & end
    else -1
    if not wet
    else _flood(new := (wet << 1 | wet >> 1 | wet << w | wet >> w) & dry, dry ^ new, end, w, n + 1)
)
shortestWalk = lambda maze: _flood(
    *(_bits("#".join(maze), k) for k in ("S", ".E", "E")), len(maze[0]) + 1, 0
)
