from collections import deque


def shortestWalk(maze):
    """BFS"""
    queue = deque([(0, 0, 0)])  # row, column, steps
    visited = {(0, 0)}
    while queue:
        row, col, steps = queue.popleft()
        if maze[row][col] == "E":
            return steps
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = row + dr, col + dc
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
                continue
            if maze[r][c] == "#" or (r, c) in visited:
                continue
            visited.add((r, c))
            queue.append((r, c, steps + 1))
    return -1
