from collections import deque

SIDES = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}


def steps(cells):
    found, queue = {(0, 0): 0}, deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for bit, (down, right) in SIDES.items():
            near = r + down, c + right
            if not cells[r][c] & bit and near not in found:
                found[near] = found[r, c] + 1
                queue.append(near)
    return found.get((len(cells) - 1, len(cells[0]) - 1), -1)
