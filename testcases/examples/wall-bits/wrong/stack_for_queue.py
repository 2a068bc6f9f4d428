"""Follows the newest path first.

You find a way, but not always the shortest. Which of the waiting cells should have its turn next:
the one that has waited longest, or the one just added?
"""

from collections import deque

SIDES = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}


def steps(cells):
    goal = len(cells) - 1, len(cells[0]) - 1
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        r, c, count = queue.pop()
        if (r, c) == goal:
            return count
        for bit, (down, right) in SIDES.items():
            near = r + down, c + right
            if not cells[r][c] & bit and near not in seen:
                seen.add(near)
                queue.append((*near, count + 1))
    return -1
