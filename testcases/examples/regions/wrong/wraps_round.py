"""Walks off one edge and comes back on the other.

An index of -1 is no error in Python: it means the last one. What stops your search at the top
edge, and at the left?
"""

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def regions(rows):
    height, width = len(rows), len(rows[0])
    seen, sizes = set(), []
    for start in ((r, c) for r in range(height) for c in range(width) if rows[r][c] == "."):
        if start in seen:
            continue
        seen.add(start)
        waiting, size = [start], 0
        while waiting:
            row, column = waiting.pop()
            size += 1
            for down, right in AROUND:
                r, c = row + down, column + right
                if r >= height or c >= width:
                    continue
                r, c = r % height, c % width
                if rows[r][c] == "." and (r, c) not in seen:
                    seen.add((r, c))
                    waiting.append((r, c))
        sizes.append(size)
    return sizes
