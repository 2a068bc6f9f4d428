def shortestWalk(maze):
    flat = "".join(maze)
    width = len(maze)
    steps = {flat.index("S"): 0}
    order = list(steps)
    for i in order:
        near = [i - width, i + width]
        if i % width > 0:
            near.append(i - 1)
        if i % width < width - 1:
            near.append(i + 1)
        for k in near:
            if 0 <= k < len(flat) and flat[k] != "#" and k not in steps:
                steps[k] = steps[i] + 1
                order.append(k)
    return steps.get(flat.index("E"), -1)
