import random

def generate(width, height, seed):
    rng = random.Random()
    g = [["#"] * width for _ in range(height)]

    def carve(r, c):
        g[r][c] = "."
        ways = [(0, 2), (2, 0), (0, -2), (-2, 0)]
        rng.shuffle(ways)
        for dr, dc in ways:
            if 0 < r + dr < height and 0 < c + dc < width and g[r + dr][c + dc] == "#":
                g[r + dr // 2][c + dc // 2] = "."
                carve(r + dr, c + dc)

    carve(1, 1)
    return ["".join(row) for row in g]
