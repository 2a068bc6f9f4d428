import random

def generate(width, height, seed):
    rng = random.Random()
    rng.seed = seed
    g = [["#"] * width for _ in range(height)]
    g[1][1] = "."
    stack = [(1, 1)]
    while stack:
        r, c = stack[-1]
        options = [(y, x) for y, x in ((r-2, c), (r+2, c), (r, c-2), (r, c+2))
                   if 0 < y < height and 0 < x < width and g[y][x] == "#"]
        if not options:
            stack.pop()
            continue
        y, x = rng.choice(options)
        g[y][x] = "."
        g[(r + y) // 2][(c + x) // 2] = "."
        stack.append((y, x))
    return ["".join(row) for row in g]
