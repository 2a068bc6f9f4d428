"""Try the most promising square first. dist does its own search."""
from heapq import heappop, heappush


def maze_path(M, p, q, path=None):
    if M.is_blocked(q) or M.is_blocked(p):
        raise ValueError("not a free square")
    begun = list(path) if path is not None else [p]
    stamp = bytearray(M.xsize * M.ysize)
    for s in begun:
        stamp[s.y * M.xsize + s.x] = 1

    def finish(here):
        """The squares after `here`, last one first."""
        if here == q:
            return []
        for s in sorted(M.free_neighbors(here), key=lambda s: abs(q - s)):
            if not stamp[s.y * M.xsize + s.x]:
                stamp[s.y * M.xsize + s.x] = 1
                tail = finish(s)
                if tail is not None:
                    tail.append(s)
                    return tail
        return None

    tail = finish(begun[-1])
    return None if tail is None else begun + tail[::-1]


def distances(M, source):
    table = {(source.x, source.y): 0}
    todo = [source]
    while todo:
        a = todo.pop()  # order is irrelevant in a tree
        for b in M.free_neighbors(a):
            if (b.x, b.y) not in table:
                table[b.x, b.y] = table[a.x, a.y] + 1
                todo.append(b)
    return table


def dist(M, p, q):
    return distances(M, p)[q.x, q.y]


def maze_detour_dist(M, p, q, x):
    table = distances(M, x)
    return table[p.x, p.y] + table[q.x, q.y] - distances(M, p)[q.x, q.y]


def shortestWalk(maze):
    w = len(maze[0]) + 1
    flat = "#" * w + "#".join(maze) + "#" * (w + 1)
    heap, settled = [(0, flat.index("S"))], {}
    while heap:
        d, i = heappop(heap)
        if i not in settled:
            settled[i] = d
            for j in i - w, i - 1, i + 1, i + w:
                if flat[j] != "#":
                    heappush(heap, (d + 1, j))
    return settled.get(flat.index("E"), -1)
