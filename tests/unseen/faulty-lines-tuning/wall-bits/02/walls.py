from collections import deque

SIDES = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}

def has_wall(value, side):
    return bool(value and side)

def steps(cells):
    target = (len(cells) - 1, len(cells[0]) - 1)
    queue = deque([((0, 0), 0)])
    seen = {(0, 0)}
    while queue:
        (r, c), n = queue.popleft()
        if (r, c) == target:
            return n
        for side, (dr, dc) in SIDES.items():
            to = (r + dr, c + dc)
            if not has_wall(cells[r][c], side) and to not in seen:
                seen.add(to)
                queue.append((to, n + 1))
    return -1
