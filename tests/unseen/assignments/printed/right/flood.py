from pathlib import Path
def print_solution(filename):
    s = Path(filename).read_text().strip(); W = s.index("\n") + 1
    d = {s.index("B"): 0}; q = list(d)
    for p in q:
        for n in p+1, p-1, p+W, p-W:
            if s[n] != "X" and n not in d: d[n] = d[p]+1; q.append(n)
    p = a = s.index("A")
    if p not in d: return print("No solution.")
    while d[p] > 1:
        p = next(n for n in (p+1, p+W, p-1, p-W) if d.get(n) == d[p]-1)
        s = s[:p] + "o" + s[p+1:]
    print(f"{s}\nSteps: {d[a]}")
