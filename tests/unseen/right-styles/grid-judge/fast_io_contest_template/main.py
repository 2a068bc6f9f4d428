import os, sys, io, atexit
from bisect import *; from heapq import *; from math import inf
if os.path.exists("input.txt"): sys.stdin = open("input.txt")
data = b""
while chunk := os.read(sys.stdin.fileno(), max(os.fstat(0).st_size, 8192)): data += chunk
tok = iter(data.split())
sys.stdout = buf = io.StringIO()
atexit.register(lambda: os.write(1, buf.getvalue().encode()))
MOD = 10**9 + 7
II = lambda: int(next(tok))
def solve():
    n = II(); g = [II() for _ in range(n*n)]; h = [(0, n+1)]
    while h:
        d, u = heappop(h)
        if g[u]: continue
        if u == n*n-n-2: return d
        g[u] = 1
        for v in u-1, u+1, u-n, u+n: heappush(h, (d+1, v))
    return "No solution"
for _ in range(1): print(solve())
