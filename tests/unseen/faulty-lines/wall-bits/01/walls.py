from collections import deque

NORTH, WEST, SOUTH, EAST = 1, 2, 4, 8

def steps(cells):
    h, w = len(cells), len(cells[0])
    d = {(0, 0): 0}
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        for wall, y, x in (NORTH, r-1, c), (EAST, r, c+1), (SOUTH, r+1, c), (WEST, r, c-1):
            if cells[r][c] & wall:
                continue
            if 0 <= y < h and 0 <= x < w and (y, x) not in d:
                d[y, x] = d[r, c] + 1
                q.append((y, x))
    return d.get((h - 1, w - 1), -1)
