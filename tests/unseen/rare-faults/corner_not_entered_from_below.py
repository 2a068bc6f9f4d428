def shortestWalk(maze):
    # one long string is easier than two indexes
    width = len(maze[0])
    field = "".join(maze)
    order = [field.index("S")]
    steps = {order[0]: 0}
    for i in order:
        near = []
        if i % width > 0:
            near.append(i - 1)
        if i % width < width - 1:
            near.append(i + 1)
        if i - width > 0:
            near.append(i - width)
        if i + width < len(field):
            near.append(i + width)
        for j in near:
            if field[j] != "#" and j not in steps:
                steps[j] = steps[i] + 1
                order.append(j)
    return steps.get(field.index("E"), -1)
