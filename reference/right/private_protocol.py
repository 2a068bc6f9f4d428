"""maze_path can report on its search, and dist reads the report."""


def maze_path(M, p, q, path=None, report=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall at an end of the path")
    if path is None:
        path = [p]
    if path[-1] == q:
        if report is not None:
            report["steps"] = len(path) - 1
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in path:
            got = maze_path(M, p, q, path + [n], report)
            if got:
                return got
    return None


def dist(M, p, q, tally=None):
    report = {}
    maze_path(M, p, q, report=report)
    if tally is not None:
        tally.append(report["steps"])
    return report["steps"]


def maze_detour_dist(M, p, q, x):
    legs = []
    for a, b in [(p, x), (x, q), (p, q)]:
        dist(M, a, b, tally=legs)
    return legs[0] + legs[1] - legs[2]


def shortestWalk(maze):
    graph = {}
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch == "#":
                continue
            graph[r, c] = []
            for earlier in (r - 1, c), (r, c - 1):
                if earlier in graph:
                    graph[r, c].append(earlier)
                    graph[earlier].append((r, c))
            if ch == "S":
                source = r, c
            if ch == "E":
                sink = r, c
    hops = {source: 0}
    order = [source]
    for node in order:
        for other in graph[node]:
            if other not in hops:
                hops[other] = hops[node] + 1
                order.append(other)
    return hops.get(sink, -1)
