"""The slowest that is accepted: wanders at random, and opens the way into each new cell."""

import random


def generate(width, height, seed):
    random.seed(seed)
    cells = [(r, c) for r in range(1, height, 2) for c in range(1, width, 2)]
    r, c = random.choice(cells)
    free = {(r, c)}
    while len(free) < 2 * len(cells) - 1:
        down, right = random.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])
        if 0 < r + 2 * down < height and 0 < c + 2 * right < width:
            r, c = r + 2 * down, c + 2 * right
            if (r, c) not in free:
                free |= {(r, c), (r - down, c - right)}
    return ["".join("." if (r, c) in free else "#" for c in range(width)) for r in range(height)]
