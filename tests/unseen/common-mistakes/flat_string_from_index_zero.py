def shortestWalk(maze):
    """Treat the maze as one long string."""
    w = len(maze[0]) + 1
    flat = "#".join(maze)
    far = {0: 0}
    line = [0]
    while line:
        k = line.pop(0)
        if flat[k] == "E":
            return far[k]
        for m in (k + 1, k - 1, k + w, k - w):
            if 0 <= m < len(flat) and flat[m] != "#" and m not in far:
                far[m] = far[k] + 1
                line.append(m)
    return -1
