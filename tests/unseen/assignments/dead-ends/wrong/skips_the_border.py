"""Never looks at the outer squares.

Can a dead end lie on the edge of the maze?
"""


def dead_ends(rows):
    found = set()
    for r in range(1, len(rows) - 1):
        row = rows[r]
        for c in range(1, len(row) - 1):
            tile = row[c]
            free = 0
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < len(rows) and 0 <= nc < len(row) and rows[nr][nc] == ".":
                    free += 1
            if tile == "." and free == 1:
                found.add((r, c))
    return found
