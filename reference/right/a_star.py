# Homework 5
# Both searches head towards the target first.
from heapq import heappop, heappush


def maze_path(M, p, q, path=None):
    """Backtracking that tries the neighbour nearest to q before the others."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("can't route to or from a wall")
    path = path or [p]
    if path[-1] == q:
        return path
    for n in sorted(M.free_neighbors(path[-1]), key=lambda s: abs(q - s)):
        if n in path:
            continue
        hit = maze_path(M, p, q, path + [n])
        if hit:
            return hit
    return None


def dist(M, p, q):
    """Position of q in the path."""
    return maze_path(M, p, q).index(q)


def maze_detour_dist(M, p, q, x):
    """Out to x and back, from the fork where the two paths part."""
    to_q, to_x = maze_path(M, p, q), maze_path(M, p, x)
    shared = sum(a == b for a, b in zip(to_q, to_x))
    return 2 * (len(to_x) - shared)


def shortestWalk(maze):
    """A*. The taxicab distance never overestimates."""
    text, w, h = "".join(maze), len(maze[0]), len(maze)
    start, goal = divmod(text.index("S"), w), divmod(text.index("E"), w)

    def guess(node):
        return abs(node[0] - goal[0]) + abs(node[1] - goal[1])

    g = {start: 0}
    open_list = [(guess(start), start)]
    closed = set()
    while open_list:
        _, node = heappop(open_list)
        if node == goal:
            return g[node]
        if node in closed:
            continue
        closed.add(node)
        y, x = node
        for nb in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if not (0 <= nb[0] < h and 0 <= nb[1] < w) or maze[nb[0]][nb[1]] == "#":
                continue
            if nb not in g or g[node] + 1 < g[nb]:
                g[nb] = g[node] + 1
                heappush(open_list, (g[nb] + guess(nb), nb))
    return -1
