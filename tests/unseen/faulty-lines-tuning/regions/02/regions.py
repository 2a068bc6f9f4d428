def fill(g, i, j):
    stack = [(i, j)]
    area = 0
    while stack:
        y, x = stack.pop()
        area += 1
        for a in range(max(y - 1, 0), min(y + 2, len(g))):
            for b in range(max(x - 1, 0), min(x + 2, len(g[0]))):
                if g[a][b] == ".":
                    g[a][b] = "#"
                    stack.append((a, b))
    return area

def regions(rows):
    g = [list(r) for r in rows]
    result = []
    for i in range(len(g)):
        for j in range(len(g[0])):
            if g[i][j] == ".":
                result.append(fill(g, i, j))
    return result
