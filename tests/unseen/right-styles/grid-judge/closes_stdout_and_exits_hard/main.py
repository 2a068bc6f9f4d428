import sys, os
with sys.stdin as f:
    n = int(next(f))
    g = [[c == "1" for c in next(f).split()] for _ in range(n)]
lengths = [999]

def attempt(r, c, d, tried=set()):
    if g[r][c] or (r, c, d) in tried or d + 2*(n-2) - r - c >= min(lengths[-1], 64): return
    tried.add((r, c, d))
    if r == c == n-2: return lengths.append(d)
    for a, b in (r+1, c), (r, c+1), (r-1, c), (r, c-1): attempt(a, b, d+1)

attempt(1, 1, 0)
sys.stdout.writelines([str(lengths[-1]) if lengths[1:] else "No solution", "\n"])
sys.stdout.close()
os._exit(0)  # supposedly faster
