def plan(grid, start, goal):
    F = {(x, y) for y, r in enumerate(grid) for x, v in enumerate(r) if not v}
    d = {goal: 0}; nxt = {}; q = [goal]
    for x, y in q:
        for n in [(x+a, y+b) for b in (1, 0, -1) for a in (1, 0, -1)]:
            if {n, (n[0], y), (x, n[1])} <= F:
                e = d[x, y] + (2 ** .5 if n[0] != x and n[1] != y else 1)
                if e < d.get(n, 1e9) - 1e-9: d[n] = e; nxt[n] = x, y; q.append(n)
    if start not in d: return float("inf"), []
    p = [start]
    while p[-1] != goal: p.append(nxt[p[-1]])
    return d[start], p
