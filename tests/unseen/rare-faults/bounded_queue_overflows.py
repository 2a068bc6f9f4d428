from collections import deque


def shortestWalk(maze):
    """Breadth-first search. The queue only ever holds about one ring."""
    height, width = len(maze), len(maze[0])
    ring = deque(maxlen=30)  # a diagonal has at most 20 squares
    for r in range(height):
        if "S" in maze[r]:
            ring.append((0, r, maze[r].index("S")))
    found = {ring[0][1:]}
    while ring:
        cost, r, c = ring.popleft()
        if maze[r][c] == "E":
            return cost
        for dr, dc in (-1, 0), (0, -1), (0, 1), (1, 0):
            y, x = r + dr, c + dc
            if y in range(height) and x in range(width):
                if maze[y][x] != "#" and (y, x) not in found:
                    found.add((y, x))
                    ring.append((cost + 1, y, x))
    return -1
