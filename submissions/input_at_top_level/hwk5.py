# MCS 275 HW 5
# Maze program
# I wrote this myself
import maze


def maze_path(M, p, q, path=None):
    "Solve the maze between two points"
    if path is None:
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("that is a wall")
        path = [p]
    elif M.is_blocked(path[0]) or M.is_blocked(q):
        raise ValueError("that is a wall")
    if path[-1] == q:
        return path
    for move in M.free_neighbors(path[-1]):
        if move in path:
            pass
        else:
            sol = maze_path(M, p, q, path + [move])
            if sol:
                return sol
    return None


def dist(M, p, q):
    "How far apart two points are"
    return len(maze_path(M, p, q)) - 1


size = int(input("How big should the maze be? (odd number) "))
my_maze = maze.PrimRandomMaze(size, size)
print(my_maze)
print("It takes", dist(my_maze, my_maze.start, my_maze.goal), "steps")


def maze_detour_dist(M, p, q, x):
    "How far out of the way x is"
    normal = dist(M, p, q)
    return dist(M, p, x) + dist(M, x, q) - normal


def shortestWalk(maze):
    "Best way through the corn"
    cells = {}
    for i, row in enumerate(maze):
        for j, ch in enumerate(row):
            cells[(i, j)] = ch
            if ch == "S":
                lineup = [(i, j)]
    far = {lineup[0]: 0}
    while lineup:
        i, j = lineup.pop(0)
        if cells[(i, j)] == "E":
            return far[(i, j)]
        for spot in [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]:
            if cells.get(spot, "#") != "#" and spot not in far:
                far[spot] = far[(i, j)] + 1
                lineup.append(spot)
    return -1
