def neighbours(maze, cell):
    found = []
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if dy == 0 and dx == 0:
                continue
            y = cell[0] + dy
            x = cell[1] + dx
            if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != "#":
                found.append((y, x))
    return found


def shortestWalk(maze):
    paths = [[(y, row.index("S"))] for y, row in enumerate(maze) if "S" in row]
    explored = set(paths[0])
    while paths:
        path = paths.pop(0)
        y, x = path[-1]
        if maze[y][x] == "E":
            return len(path) - 1
        for cell in neighbours(maze, (y, x)):
            if cell not in explored:
                explored.add(cell)
                paths.append(path + [cell])
    return -1
