# Homework 5
# The corn maze is Bellman-Ford, straight from the discrete maths textbook.
from plane import Point2

INF = float("inf")


def maze_path(M, p, q, path=None):
    """Backtracking on the grid itself."""
    if M.grid[p.y][p.x] != " " or M.grid[q.y][q.x] != " ":
        raise ValueError("p and q have to be vertices of the graph")
    if path is None:
        path = [Point2(p.x, p.y)]
    u = path[-1]
    if (u.x, u.y) == (q.x, q.y):
        return path
    for x, y in (u.x, u.y - 1), (u.x, u.y + 1), (u.x - 1, u.y), (u.x + 1, u.y):
        if 0 <= x < M.xsize and 0 <= y < M.ysize and M.grid[y][x] == " ":
            v = Point2(x, y)
            if v not in path:
                P = maze_path(M, p, q, path + [v])
                if P is not None:
                    return P
    return None


def dist(M, p, q):
    """Number of edges in the path."""
    P = maze_path(M, p, q)
    return INF if P is None else len(P) - 1


def maze_detour_dist(M, p, q, x):
    """Slack in the triangle inequality."""
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    """Relax every edge |V| - 1 times."""
    m, n = len(maze), len(maze[0])
    d = [[0 if ch == "S" else INF for ch in row] for row in maze]
    for _ in range(m * n - 1):
        for i in range(m):
            for j in range(n):
                if maze[i][j] == "#":
                    continue
                for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if 0 <= a < m and 0 <= b < n and d[a][b] + 1 < d[i][j]:
                        d[i][j] = d[a][b] + 1
    i, j = divmod("".join(maze).index("E"), n)
    return -1 if d[i][j] == INF else d[i][j]
