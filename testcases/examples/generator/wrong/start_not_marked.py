"""Digs into the first cell a second time.

Some of your mazes have one loop, and it runs through the cell where the digging began. Does that
cell count as visited?
"""

import random


def generate(width, height, seed):
    chance = random.Random(seed)
    grid = [["#"] * width for _ in range(height)]
    grid[1][1] = "."
    trail, visited = [(1, 1)], set()
    while trail:
        r, c = trail[-1]
        around = (r - 2, c), (r, c + 2), (r + 2, c), (r, c - 2)
        new = [(a, b) for a, b in around if 0 < a < height and 0 < b < width]
        new = [cell for cell in new if cell not in visited]
        if new:
            a, b = chance.choice(new)
            grid[a][b] = grid[(r + a) // 2][(c + b) // 2] = "."
            visited.add((a, b))
            trail.append((a, b))
        else:
            trail.pop()
    return ["".join(row) for row in grid]
