# MCS 275 Homework 5
# Four maze functions
# I wrote everything here on my own.
from plane import Point2


def maze_path(M, p, q, path=None):
    """Gives a list of points from p to q, or None"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Start and end cannot be walls")
    walked = [p] if path is None else path
    if walked[-1] == q:
        return walked
    for choice in M.free_neighbors(walked[-1]):
        if choice in walked:
            continue
        outcome = maze_path(M, p, q, walked + [choice])
        if outcome is None:
            continue
        return outcome
    return None


def dist(M, p, q):
    """Gives the steps from p to q"""
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    """Gives the extra steps to include x"""
    there = dist(M, p, x)
    onward = dist(M, x, q)
    straight = dist(M, p, q)
    return there + onward - straight


def shortestWalk(maze):
    """Breadth first search from S"""
    rows = len(maze)
    cols = len(maze[0])
    queue = []
    visited = set()
    for r in range(rows):
        for c in range(cols):
            if maze[r][c] == "S":
                queue.append((r, c, 0))
                visited.add((r, c))
    while queue:
        r, c, steps = queue.pop()
        if maze[r][c] == "E":
            return steps
        for dr, dc in [(1, 0), (0, -1), (-1, 0), (0, 1)]:
            nr = r + dr
            nc = c + dc
            if 0 <= nr < rows and 0 <= nc < cols:
                if maze[nr][nc] != "#" and (nr, nc) not in visited:
                    visited.add((nr, nc))
                    queue.append((nr, nc, steps + 1))
    return -1
