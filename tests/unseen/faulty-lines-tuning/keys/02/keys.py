from collections import deque

KEYS = {"a": 1, "b": 2}
DOORS = {"A": 1, "B": 2}

def escape(rows):
    first = divmod("".join(rows).index("S"), len(rows[0])) + (0,)
    steps = {first: 0}
    q = deque([first])
    while q:
        i, j, mask = q.popleft()
        if rows[i][j] == "E":
            return steps[i, j, mask]
        for y, x in [(i, j+1), (i+1, j), (i, j-1), (i-1, j)]:
            if not (0 <= y < len(rows) and 0 <= x < len(rows[0])):
                continue
            t = rows[y][x]
            if t == "#" or (t in DOORS and not mask & DOORS[t]):
                continue
            after = mask
            if t in KEYS:
                after = KEYS[t]
            if (y, x, after) not in steps:
                steps[y, x, after] = steps[i, j, mask] + 1
                q.append((y, x, after))
    return -1
