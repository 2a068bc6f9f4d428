from collections import deque, namedtuple

Walker = namedtuple("Walker", "row col steps")


def shortestWalk(maze):
    """Send walkers out in every direction."""
    edge = ["#"] * (len(maze[0]) + 2)
    g = [edge] + [list("#" + s + "#") for s in maze] + [edge]
    walkers = deque(Walker(i, row.index("S"), 0) for i, row in enumerate(g) if "S" in row)
    while walkers:
        w = walkers.popleft()
        if g[w.row][w.col] == "E":
            return w.steps
        g[w.row][w.col] = "#"
        for dr, dc in zip((1, -1, 0, 0), (0, 0, 1, -1)):
            if g[w.row + dr][w.col + dc] != "#":
                walkers.append(Walker(w.row + dr, w.col + dc, w.steps + 1))
    return -1
