from collections import deque

def cheapest(rows):
    w = len(rows[0])
    src = divmod("".join(rows).find("S"), w)
    dst = divmod("".join(rows).find("E"), w)
    total = {src: 0}
    fifo = deque([src])
    while fifo:
        a, b = fifo.popleft()
        for r, c in ((a-1, b), (a+1, b), (a, b-1), (a, b+1)):
            if r < 0 or c < 0 or r >= len(rows) or c >= w or rows[r][c] == "#":
                continue
            new = total[a, b] + (1 if rows[r][c] in "SE" else int(rows[r][c]))
            if (r, c) not in total:
                total[r, c] = new
                fifo.append((r, c))
    return total.get(dst, -1)
