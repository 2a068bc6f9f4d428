def around(g, y, x):
    if y: yield y - 1, x
    if x: yield y, x - 1
    if g[y + 1:]: yield y + 1, x
    if g[y][x + 1:]: yield y, x + 1
