"""Misses a goal that is the start.

You look for the goal only among the squares that you step to. What is the path when no step is
needed?
"""

from collections import deque


def shortest_path(grid, start, goal):
    height, width = len(grid), len(grid[0])
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        row, column = path[-1]
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if 0 <= r < height and 0 <= c < width and grid[r][c] == 0 and (r, c) not in seen:
                if (r, c) == goal:
                    return path + [goal]
                seen.add((r, c))
                queue.append(path + [(r, c)])
    return None
