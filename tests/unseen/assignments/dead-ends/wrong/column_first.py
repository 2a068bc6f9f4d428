"""Gives the column before the row.

Which number comes first in a square?
"""


def dead_ends(rows):
    found = set()
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            free = 0
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < len(rows) and 0 <= nc < len(row) and rows[nr][nc] == ".":
                    free += 1
            if tile == "." and free == 1:
                found.add((c, r))
    return found
