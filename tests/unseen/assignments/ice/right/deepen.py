import sys
def main():
    _, _, *g = sys.stdin.read().split()
    t = {(r, c): ch for r, l in enumerate(g) for c, ch in enumerate(l) if ch != "O"}
    def go(p, d):
        q = p[0]+d[0], p[1]+d[1]
        return p if q not in t else go(q, d) if t[q] == "." else q
    best = {}
    def visit(p, m):
        if p in best and len(best[p]) <= len(m): return
        best[p] = m
        for k, d in dict(R=(0,1), L=(0,-1), D=(1,0), U=(-1,0)).items(): visit(go(p, d), m+k)
    at = {v: k for k, v in t.items()}
    visit(at["S"], "")
    sys.stdout.write(best.get(at["G"], "IMPOSSIBLE"))
if __name__ == "__main__":
    main()
