def locate(maze, letter):
    for y in range(len(maze)):
        for x in range(len(maze[y])):
            if maze[y][x] == letter:
                return x, y

def can_walk(maze, x, y):
    if not (0 <= y < len(maze) and 0 <= x < len(maze[0])):
        return False
    return maze[y][x] == "."

def shortestWalk(maze):
    s = locate(maze, "S")
    e = locate(maze, "E")
    distance = {s: 0}
    order = [s]
    for x, y in order:
        for nxt in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if nxt not in distance and can_walk(maze, *nxt):
                distance[nxt] = distance[(x, y)] + 1
                order.append(nxt)
    return distance.get(e, -1)
