def locate(maze, letter):
    return divmod("".join(maze).index(letter), len(maze[0]))


def shortestWalk(maze):
    start, end = locate(maze, "S"), locate(maze, "E")
    steps = {start: 0}
    frontier = [start]
    while frontier:
        best = min(frontier, key=lambda s: abs(s[0] - end[0]) + abs(s[1] - end[1]))
        frontier.remove(best)
        if best == end:
            return steps[best]
        y, x = best
        for ny, nx in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]:
            inside = ny in range(len(maze)) and nx in range(len(maze[0]))
            if inside and maze[ny][nx] != "#" and (ny, nx) not in steps:
                steps[ny, nx] = steps[best] + 1
                frontier.append((ny, nx))
    return -1
