"""Kruskal's method: opens walls in a random order, wherever they part two groups of cells."""

import random


def generate(width, height, seed):
    grid = [["." if r % 2 and c % 2 else "#" for c in range(width)] for r in range(height)]
    group = {(r, c): (r, c) for r in range(1, height, 2) for c in range(1, width, 2)}
    pairs = [((r, c), near) for r, c in group for near in ((r + 2, c), (r, c + 2)) if near in group]
    random.Random(seed).shuffle(pairs)
    for a, b in pairs:
        kept, lost = group[a], group[b]
        if kept != lost:
            grid[(a[0] + b[0]) // 2][(a[1] + b[1]) // 2] = "."
            group = {cell: kept if old == lost else old for cell, old in group.items()}
    return ["".join(row) for row in grid]
