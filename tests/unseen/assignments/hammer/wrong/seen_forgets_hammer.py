"""Marks a square as seen whatever is left of the hammer.

Is a later arrival with more blows left really no better?
"""

from collections import deque


def hammer(grid, start, goal, k):
    seen = {start}
    queue = deque([(start, k, 0)])
    while queue:
        (r, c), left, steps = queue.popleft()
        if (r, c) == goal:
            return steps
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]):
                after = left - grid[nr][nc]
                if after >= 0 and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append(((nr, nc), after, steps + 1))
    return -1
