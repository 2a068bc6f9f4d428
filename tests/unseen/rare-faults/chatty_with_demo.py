# MCS 275 Homework 5
# I left the prints in because they help me follow it
import sys

import maze


def maze_path(M, p, q, path=None, visited=None):
    """Find a path from p to q"""
    if visited is None:
        print("Solving from", p, "to", q)
        print(M)
        if M.is_blocked(p) or M.is_blocked(q):
            print("ERROR: that is a wall!", file=sys.stderr)
            raise ValueError("p or q is a wall")
        if path is None:
            path = [p]
        visited = {(s.x, s.y) for s in path}
    if path[-1] == q:
        print('{"done": true, "length": %d}' % len(path))
        return path
    for n in M.free_neighbors(path[-1]):
        if (n.x, n.y) not in visited:
            visited.add((n.x, n.y))
            path.append(n)
            if maze_path(M, p, q, path, visited):
                return path
            print("dead end ✗", path.pop())
    return None


def dist(M, p, q):
    """Steps between p and q"""
    route = maze_path(M, p, q)
    print("squares:", len(route), end="")
    return len(route) - 1


def maze_detour_dist(M, p, q, x):
    """Cost of stopping at x"""
    extra = dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
    sys.stdout.write("extra = {}\n".format(extra))
    sys.stdout.flush()
    return extra


def shortestWalk(maze):
    """Number the squares outward from S"""
    number = {}
    for r in range(len(maze)):
        if "S" in maze[r]:
            ring = [(r, maze[r].index("S"))]
    number[ring[0]] = 0
    while ring:
        print("ring", ring)
        after = []
        for r, c in ring:
            if maze[r][c] == "E":
                return number[r, c]
            for a, b in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                if a in range(len(maze)) and b in range(len(maze[0])):
                    if maze[a][b] != "#" and (a, b) not in number:
                        number[a, b] = number[r, c] + 1
                        after.append((a, b))
        ring = after
    print("No solution")
    return -1


M = maze.PrimRandomMaze(11, 9)
solution = maze_path(M, M.start, M.goal)
M.save_svg("solved.svg", highlight=solution)
print(maze_detour_dist(M, M.start, M.goal, maze.Point2(1, 7)))
print(shortestWalk(["S.#.", "..#E", "#...", "...."]))
