import collections


def shortestWalk(maze):
    R, C = len(maze), len(maze[0])
    Q = collections.deque()
    for r in range(R):
        if "S" in maze[r]:
            Q.append((r, maze[r].index("S"), 0))
    explored = set()
    while Q:
        r, c, length = Q.popleft()
        explored.add((r, c))
        if maze[r][c] == "E":
            return length
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < R and 0 <= x < C and maze[y][x] != "#" and (y, x) not in explored:
                Q.append((y, x, length + 1))
    return -1
