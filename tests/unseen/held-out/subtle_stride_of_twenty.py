def shortestWalk(maze):
    ground = {}
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch != "#":
                ground[20 * r + c] = ch
    queue = [(k, 0) for k in ground if ground[k] == "S"]
    for k, n in queue:
        for other in k + 1, k - 1, k + 20, k - 20:
            ch = ground.pop(other, None)
            if ch == "E":
                return n + 1
            if ch == ".":
                queue.append((other, n + 1))
    return -1
