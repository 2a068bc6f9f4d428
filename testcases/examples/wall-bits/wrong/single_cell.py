"""Misses a goal that is the start.

You look for the goal only among the cells that you step to. What is the answer for a maze of one
cell?
"""

from collections import deque

SIDES = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}


def steps(cells):
    goal = len(cells) - 1, len(cells[0]) - 1
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        r, c, count = queue.popleft()
        for bit, (down, right) in SIDES.items():
            near = r + down, c + right
            if not cells[r][c] & bit and near not in seen:
                if near == goal:
                    return count + 1
                seen.add(near)
                queue.append((*near, count + 1))
    return -1
