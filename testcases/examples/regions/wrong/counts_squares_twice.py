"""Counts a square more than once.

Some sizes are too large. A square can be added by several neighbours before its turn comes. When
do you note that you have seen it?
"""

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def regions(rows):
    height, width = len(rows), len(rows[0])
    seen, sizes = set(), []
    for start in ((r, c) for r in range(height) for c in range(width) if rows[r][c] == "."):
        if start in seen:
            continue
        waiting, size = [start], 0
        while waiting:
            row, column = waiting.pop()
            seen.add((row, column))
            size += 1
            for down, right in AROUND:
                r, c = row + down, column + right
                if 0 <= r < height and 0 <= c < width and rows[r][c] == "." and (r, c) not in seen:
                    waiting.append((r, c))
        sizes.append(size)
    return sizes
