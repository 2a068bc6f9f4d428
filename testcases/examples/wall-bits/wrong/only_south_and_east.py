"""Goes only south and east.

The goal is to the south-east, but the way there may have to turn back. Which of a cell's four
sides do you try?
"""

from collections import deque

SIDES = {2: (0, 1), 4: (1, 0)}


def steps(cells):
    goal = len(cells) - 1, len(cells[0]) - 1
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        r, c, count = queue.popleft()
        if (r, c) == goal:
            return count
        for bit, (down, right) in SIDES.items():
            near = r + down, c + right
            if not cells[r][c] & bit and near not in seen:
                seen.add(near)
                queue.append((*near, count + 1))
    return -1
