# MCS 275 Homework 5
# Submission for the maze assignment
# I declare that I wrote this code.


def maze_path(M, p, q, path=[]):
    """Return a route from p to q as a list of points."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Can't stand in a wall")
    if not path:
        path.append(p)
    if path[-1] == q:
        return path[:]
    for candidate in M.free_neighbors(path[-1]):
        if candidate not in path:
            route = maze_path(M, p, q, path + [candidate])
            if route:
                return route
    return None


def dist(M, p, q):
    """Return the steps on the route."""
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """Return the steps that x adds."""
    old = dist(M, p, q)
    new = dist(M, p, x) + dist(M, x, q)
    return new - old


def shortestWalk(maze):
    """Return the steps on the shortest walk."""
    width = len(maze[0]) + 1
    flat = "#".join(maze)  # one long string with corn between the rows
    queue = [flat.index("S")]
    steps = {queue[0]: 0}
    head = 0
    while head < len(queue):
        i = queue[head]
        head += 1
        if flat[i] == "E":
            return steps[i]
        for j in (i - 1, i + 1, i - width, i + width):
            if 0 <= j < len(flat) and flat[j] != "#" and j not in steps:
                steps[j] = steps[i] + 1
                queue.append(j)
    return -1
