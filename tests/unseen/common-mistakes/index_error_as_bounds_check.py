def look(maze, row, col):
    try:
        return maze[row][col]
    except IndexError:
        return "#"


def shortestWalk(maze):
    """BFS over the corn field"""
    row = ["S" in line for line in maze].index(True)
    first = (row, maze[row].index("S"))
    steps = {first: 0}
    order = [first]
    for row, col in order:
        if look(maze, row, col) == "E":
            return steps[row, col]
        for place in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if place not in steps and look(maze, *place) != "#":
                steps[place] = steps[row, col] + 1
                order.append(place)
    return -1
