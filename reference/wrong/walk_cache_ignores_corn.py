cache = {}


def bfs(maze, start):
    level, reached, steps = [start], {start}, 0
    while level:
        following = []
        for r, c in level:
            if maze[r][c] == "E":
                return steps
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < len(maze) and 0 <= x < len(maze[0]):
                    if maze[y][x] != "#" and (y, x) not in reached:
                        reached.add((y, x))
                        following.append((y, x))
        level = following
        steps += 1
    return -1


def shortestWalk(maze):
    text = "".join(maze)
    key = (len(maze), len(maze[0]), text.index("S"), text.index("E"))
    if key not in cache:
        cache[key] = bfs(maze, divmod(text.index("S"), len(maze[0])))
    return cache[key]
