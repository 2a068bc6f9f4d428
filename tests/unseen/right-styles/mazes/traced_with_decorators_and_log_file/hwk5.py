import atexit, collections, logging, os, tempfile, time
logging.basicConfig(level=logging.DEBUG, filename=os.path.join(tempfile.gettempdir(), "hwk5_debug.log"), filemode="w")
calls = collections.Counter()
atexit.register(lambda: print("calls:", dict(calls)))


def traced(f):
    def wrapper(*a, **k):
        calls[f.__name__] += 1
        t = time.perf_counter()
        try:
            return f(*a, **k)
        finally:
            logging.debug("%s took %.6f", f.__name__, time.perf_counter() - t)
    return wrapper


class Found(Exception):
    pass


def explore(M, trail, q, tried):
    print("  at", trail[-1])
    if trail[-1] == q:
        raise Found(trail)
    for n in M.free_neighbors(trail[-1]):
        if [n.x, n.y] not in tried:
            tried.append([n.x, n.y])
            explore(M, trail + [n], q, tried)


@traced
def maze_path(M, p, q, path=None):
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("🧱")
    trail = [p] if not path else path.copy()
    try:
        explore(M, trail, q, [[s.x, s.y] for s in trail])
    except Found as f:
        return f.args[0]
    print("stuck")


@traced
def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


@traced
def maze_detour_dist(M, p, q, x):
    a, b, c = dist(M, p, x), dist(M, x, q), dist(M, p, q)
    print(f"{a=} {b=} {c=}")
    return a + b - c


@traced
def shortestWalk(maze):
    g = [list(r) for r in maze]
    for t in range(1, 401):
        edge = [(r+a, c+b) for r in range(len(g)) for c in range(len(g[0])) if g[r][c] == "S"
                for a, b in zip((0, 0, 1, -1), (1, -1, 0, 0))
                if 0 <= r+a < len(g) and 0 <= c+b < len(g[0]) and g[r+a][c+b] in ".E"]
        if not edge:
            return -1
        for r, c in edge:
            if g[r][c] == "E":
                return t
            g[r][c] = "S"
