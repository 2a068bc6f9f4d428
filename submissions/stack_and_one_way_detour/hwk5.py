# MCS 275 Spring, Homework 5
# Maze problems
# Declaration: this is my individual work.


# Problem 1
def maze_path(M, p, q, path=None):
    """Recursively look for q."""
    walls = [pt for pt in (p, q) if M.is_blocked(pt)]
    if len(walls) > 0:
        raise ValueError("Blocked: " + str(walls))
    if path is None:
        path = [p]
    tip = path[-1]
    if tip == q:
        return list(path)
    for pt in M.free_neighbors(tip):
        if pt not in path:
            rest = maze_path(M, p, q, list(path) + [pt])
            if rest is not None:
                return rest
    return None


# Problem 2
def dist(M, p, q):
    """Steps in the path."""
    return len(maze_path(M, p, q)) - 1


# Problem 3
def maze_detour_dist(M, p, q, x):
    """Steps off the main route to get to x."""
    main_route = maze_path(M, p, q)
    side_trip = [pt for pt in maze_path(M, p, x) if pt not in main_route]
    return len(side_trip)


# Problem 4
def shortestWalk(maze):
    """Explore from S until E turns up."""
    grid = [list(row) for row in maze]
    to_visit = []
    for y, row in enumerate(grid):
        if "S" in row:
            to_visit.append({"x": row.index("S"), "y": y, "steps": 0})
    while to_visit:
        now = to_visit.pop(0)
        for dx, dy in [(0, 1), (0, -1), (-1, 0), (1, 0)]:
            x = now["x"] + dx
            y = now["y"] + dy
            if -1 < y < len(grid) and -1 < x < len(grid[0]):
                if grid[y][x] == "E":
                    return now["steps"] + 1
                if grid[y][x] == ".":
                    grid[y][x] = "v"
                    to_visit.insert(0, {"x": x, "y": y, "steps": now["steps"] + 1})
    return -1
