"""Follows the newest path first.

You find a way, but not always the shortest. Which of the waiting squares should have its turn
next: the one that has waited longest, or the one just added?
"""

from collections import deque


def shortest_path(grid, start, goal):
    height, width = len(grid), len(grid[0])
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.pop()
        if path[-1] == goal:
            return path
        row, column = path[-1]
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if 0 <= r < height and 0 <= c < width and grid[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                queue.append(path + [(r, c)])
    return None
