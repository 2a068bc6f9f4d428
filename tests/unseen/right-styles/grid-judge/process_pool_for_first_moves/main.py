import multiprocessing as mp, sys

def after(job):
    g, n, first = job
    g = list(g); g[n+1] = "1"
    q = [(first, 1)]
    for i, d in q:
        if g[i] == "0":
            if i == n*n-n-2: return d
            g[i] = "1"
            q.extend((i+k, d+1) for k in (1, n, -1, -n))

if __name__ == "__main__":
    n, *g = sys.stdin.read().split(); n = int(n)
    with mp.Pool(2) as pool:   # one core goes right, the other goes down
        print(min(filter(None, pool.map(after, [(g, n, n+2), (g, n, 2*n+1)])), default="No solution"))
