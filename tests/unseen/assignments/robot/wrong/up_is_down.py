"""Swaps U and D.

Does the row number grow or shrink as you go up?
"""

import sys
from collections import deque

MOVES = {"U": (1, 0), "D": (-1, 0), "L": (0, -1), "R": (0, 1)}


def solve(rows):
    start = next((r, row.index("S")) for r, row in enumerate(rows) if "S" in row)
    seen = {start}
    queue = deque([(start, "")])
    while queue:
        (r, c), moves = queue.popleft()
        if rows[r][c] == "E":
            return moves
        for name, (dr, dc) in MOVES.items():
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(rows) and 0 <= nc < len(rows[0]):
                if rows[nr][nc] != "#" and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append(((nr, nc), moves + name))
    return "stuck"


print(solve(sys.stdin.read().split()))
