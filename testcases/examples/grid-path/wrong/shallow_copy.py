"""Marks a copy that shares its rows.

The caller's grid has changed. A copy of a list of lists holds the very same rows as the original.
Where else could you note the squares that you have seen?
"""

from collections import deque


def shortest_path(grid, start, goal):
    height, width = len(grid), len(grid[0])
    seen = grid.copy()
    seen[start[0]][start[1]] = 1
    queue = deque([[start]])
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        row, column = path[-1]
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if 0 <= r < height and 0 <= c < width and seen[r][c] == 0:
                seen[r][c] = 1
                queue.append(path + [(r, c)])
    return None
