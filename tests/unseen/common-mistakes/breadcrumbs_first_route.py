def wander(field, i, j, count):
    if i < 0 or j < 0 or i == len(field) or j == len(field[0]):
        return -1
    if field[i][j] == "E":
        return count
    if field[i][j] in "#o":
        return -1
    field[i][j] = "o"
    for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
        got = wander(field, i + di, j + dj, count + 1)
        if got != -1:
            return got
    return -1


def shortestWalk(maze):
    """Drop crumbs until the exit turns up."""
    i, j = divmod("".join(maze).find("S"), len(maze[0]))
    return wander(list(map(list, maze)), i, j, 0)
