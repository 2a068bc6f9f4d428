# MCS 275 Hwk 5
# Maze paths and distances
# I did not get help from anyone.
import maze
import plane


def maze_path(M, p, q, path=None):
    """Finds a path in M
    p = where to begin
    q = where to finish
    """
    # Base cases
    if path == None:
        path = [p]
    if q == path[-1]:
        return path
    # Recursive case
    neighbors = M.free_neighbors(path[-1])
    for n in neighbors:
        if n not in path:
            longer = path + [n]
            check = maze_path(M, p, q, longer)
            if check != None:
                return check
    return None


def dist(M, p, q):
    """Finds how long the path is"""
    path = maze_path(M, p, q)
    return len(path)


def maze_detour_dist(M, p, q, x):
    """Finds how long the detour is"""
    p_to_x = dist(M, p, x)
    x_to_q = dist(M, x, q)
    p_to_q = dist(M, p, q)
    return p_to_x + x_to_q - p_to_q


def shortestWalk(maze):
    """Finds how long the shortest walk is"""
    # Find the start
    row = 0
    while "S" not in maze[row]:
        row += 1
    start = (row, maze[row].find("S"))
    # Keep a list of partial walks
    walks = [[start]]
    reached = [start]
    while walks:
        walk = walks.pop(0)
        r, c = walk[-1]
        if maze[r][c] == "E":
            return len(walk) - 1
        for a, b in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
            inside = a >= 0 and b >= 0 and a < len(maze) and b < len(maze[0])
            if inside and maze[a][b] != "#" and (a, b) not in reached:
                reached.append((a, b))
                walks.append(walk + [(a, b)])
    return -1
