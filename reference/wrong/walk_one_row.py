def shortestWalk(maze):
    if len(maze) == 1:
        # just a straight line
        s, e = maze[0].index("S"), maze[0].index("E")
        if "#" in maze[0][min(s, e) : max(s, e)]:
            return -1
        return e - s

    width = len(maze[0]) + 2
    padded = list("#" * width + "".join("#" + row + "#" for row in maze) + "#" * width)
    todo = [(padded.index("S"), 0)]
    for at, steps in todo:
        for to in at - 1, at + 1, at - width, at + width:
            if padded[to] == "E":
                return steps + 1
            if padded[to] == ".":
                padded[to] = "#"
                todo.append((to, steps + 1))
    return -1
