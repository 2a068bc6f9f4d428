from itertools import product


def shortestWalk(maze):
    """Level by level search."""
    ground = {(i, j) for i, j in product(range(len(maze)), range(len(maze[0]))) if maze[i][j] != "#"}
    level = [(i, j) for i, j in ground if maze[i][j] == "S"]
    ground.remove(level[0])
    depth = 0
    while level:
        depth += 1
        upcoming = []
        for (i, j), di, dj in product(level, (-1, 0, 1), (-1, 0, 1)):
            if (i + di, j + dj) in ground:
                if maze[i + di][j + dj] == "E":
                    return depth
                ground.remove((i + di, j + dj))
                upcoming.append((i + di, j + dj))
        level = upcoming
    return -1
