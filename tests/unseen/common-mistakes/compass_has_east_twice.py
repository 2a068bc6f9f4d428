import queue

COMPASS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, 1)}


def shortestWalk(maze):
    """Shortest walk through the corn, or -1."""
    q = queue.Queue()
    been = []
    for r in range(len(maze)):
        for c in range(len(maze[0])):
            if maze[r][c] == "S":
                q.put([r, c, 0])
                been.append([r, c])
    while not q.empty():
        r, c, walked = q.get()
        if maze[r][c] == "E":
            return walked
        for name in COMPASS:
            r2 = r + COMPASS[name][0]
            c2 = c + COMPASS[name][1]
            if -1 < r2 < len(maze) and -1 < c2 < len(maze[0]):
                if maze[r2][c2] != "#" and [r2, c2] not in been:
                    been.append([r2, c2])
                    q.put([r2, c2, walked + 1])
    return -1
