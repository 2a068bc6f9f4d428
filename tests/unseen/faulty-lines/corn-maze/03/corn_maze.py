from collections import deque

def shortestWalk(maze):
    rows = len(maze)
    cols = len(maze[0])
    for r in range(rows):
        if "S" in maze[r]:
            start = (r, maze[r].index("S"))
    q = deque([(start, 0)])
    visited = {start}
    while q:
        (r, c), steps = q.popleft()
        if maze[r][c] == "E":
            return steps
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if nr < rows and nc < cols:
                if maze[nr][nc] != "#" and (nr, nc) not in visited:
                    visited.add((nr, nc))
                    q.append(((nr, nc), steps + 1))
    return -1
