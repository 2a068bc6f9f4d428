"""The moves are in reverse order.

The right moves are there, but the last comes first. At which end of the route does a new move
belong?
"""

from collections import deque

MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def solve(text):
    rows = text.split("\n")
    height, width = len(rows), len(rows[0])
    start = divmod(text.index("S"), width + 1)
    queue, seen = deque([(start, "")]), {start}
    while queue:
        (row, column), route = queue.popleft()
        if rows[row][column] == "E":
            return route
        for name, (down, right) in MOVES.items():
            r, c = row + down, column + right
            if 0 <= r < height and 0 <= c < width and rows[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), name + route))
    return None
