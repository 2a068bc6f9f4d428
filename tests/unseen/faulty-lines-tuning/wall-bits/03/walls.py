def exits(v, r, c):
    out = []
    if v >= 8:
        v -= 8
    else:
        out.append((r, c - 1))
    if v > 4:
        v -= 4
    else:
        out.append((r + 1, c))
    if v >= 2:
        v -= 2
    else:
        out.append((r, c + 1))
    if v == 0:
        out.append((r - 1, c))
    return out

def steps(cells):
    count = [[-1 for v in row] for row in cells]
    count[0][0] = 0
    todo = [(0, 0)]
    for r, c in todo:
        for y, x in exits(cells[r][c], r, c):
            if count[y][x] < 0:
                count[y][x] = count[r][c] + 1
                todo.append((y, x))
    return count[-1][-1]
