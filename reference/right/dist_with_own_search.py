# Homework 5
# One flood fill serves the last three problems.
from plane import Point2


def maze_path(M, p, q, path=None):
    """Backtracking, as in the lecture."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("that square is a wall")
    sofar = path if path is not None else [p]
    if sofar[-1] == q:
        return sofar
    for s in filter(lambda s: s not in sofar, M.free_neighbors(sofar[-1])):
        full = maze_path(M, p, q, sofar + [s])
        if full:
            return full
    return None


def flood(grid, wall, source):
    """Distance from source to each square, with -1 for the ones that stay dry."""
    level = [[-1 for _ in row] for row in grid]
    level[source.y][source.x] = 0
    wet = [(source.x, source.y)]
    for x, y in wet:
        for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= v < len(grid) and 0 <= u < len(grid[v]):
                if grid[v][u] != wall and level[v][u] < 0:
                    level[v][u] = level[y][x] + 1
                    wet.append((u, v))
    return level


def dist(M, p, q):
    return flood(M.grid, "@", p)[q.y][q.x]


def maze_detour_dist(M, p, q, x):
    from_x = flood(M.grid, "@", x)
    return from_x[p.y][p.x] + from_x[q.y][q.x] - dist(M, p, q)


def shortestWalk(maze):
    marks = {ch: Point2(x, y) for y, row in enumerate(maze) for x, ch in enumerate(row)}
    return flood(maze, "#", marks["S"])[marks["E"].y][marks["E"].x]
