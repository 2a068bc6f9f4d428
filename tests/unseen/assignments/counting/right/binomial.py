from math import comb
def count_paths(n, m, blocked):
    if blocked & {(1, 1), (n, m)}: return 0
    f = {}
    for r, c in sorted(blocked | {(n, m)}):
        f[r, c] = comb(r+c-2, r-1) - sum(v*comb(r-a+c-b, r-a) for (a, b), v in f.items() if b <= c)
    return f[n, m] % 1000000007
