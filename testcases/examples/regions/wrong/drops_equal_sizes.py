"""Lists each size only once.

Two regions can be of one size, and then that size belongs in the answer twice. What are you
keeping the sizes in?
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
                if 0 <= r < height and 0 <= c < width and rows[r][c] == "." and (r, c) not in seen:
                    seen.add((r, c))
                    waiting.append((r, c))
        sizes.append(size)
    return list(set(sizes))
