"""Does not slide.

Read the statement again.
"""

from collections import deque
R, C = map(int, input().split())
g = [input() for _ in range(R)]
s = next((r, c) for r in range(R) for c in range(C) if g[r][c] == "S")
seen = {s}
todo = deque([(s, "")])
while todo:
    (r, c), m = todo.popleft()
    if g[r][c] == "G":
        print(m)
        break
    for k, a, b in ("U",-1,0),("D",1,0),("L",0,-1),("R",0,1):
        y, x = r, c
        while 0 <= y+a < R and 0 <= x+b < C and g[y+a][x+b] != "O":
            y += a; x += b
            if True:
                break
        if (y, x) not in seen:
            seen.add((y, x))
            todo.append(((y, x), m + k))
else:
    print("IMPOSSIBLE")
