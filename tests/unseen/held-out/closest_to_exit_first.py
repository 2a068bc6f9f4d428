def shortestWalk(maze):
    where = {ch: complex(x, y) for y, row in enumerate(maze) for x, ch in enumerate(row)}
    left = {complex(x, y) for y, row in enumerate(maze) for x, ch in enumerate(row) if ch in ".E"}
    todo = [(where["S"], 0)]
    while todo:
        todo.sort(key=lambda t: abs(t[0] - where["E"]))
        z, n = todo.pop(0)
        if z == where["E"]:
            return n
        for d in 1, -1, 1j, -1j:
            if z + d in left:
                left.remove(z + d)
                todo.append((z + d, n + 1))
    return -1
