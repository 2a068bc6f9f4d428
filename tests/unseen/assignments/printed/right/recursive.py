def print_solution(filename):
    with open(filename) as f: rows = [l.rstrip("\n") for l in f]
    best = {}
    def go(r, c, path):
        if rows[r][c] == "X" or (r, c) in best and len(best[r, c]) <= len(path): return
        best[r, c] = path
        for a, b in (0,1),(1,0),(0,-1),(-1,0): go(r+a, c+b, path + [(r, c)])
    at = {v: (r, c) for r, l in enumerate(rows) for c, v in enumerate(l)}
    go(*at["A"], [])
    path = best.get(at["B"])
    if path is None:
        print("No solution."); return
    for r, l in enumerate(rows):
        for c, v in enumerate(l): print("o" if (r, c) in path[1:] else v, end="")
        print()
    print("Steps: %d" % len(path))
