"""Takes the newest square first.

In what order must squares come out for the first arrival to be the shortest?
"""

from collections import deque

ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}


def fewest_steps(rows):
    start = next((r, row.index("S")) for r, row in enumerate(rows) if "S" in row)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.pop()
        tile = rows[r][c]
        if tile == "E":
            return steps[r, c]
        for dr, dc in [ARROWS[tile]] if tile in ARROWS else ARROWS.values():
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(rows) and 0 <= nc < len(rows[0]):
                if rows[nr][nc] != "#" and (nr, nc) not in steps:
                    steps[nr, nc] = steps[r, c] + 1
                    queue.append((nr, nc))
    return None
