import sys, threading
def main():
    n = int(sys.stdin.readline())
    g = [sys.stdin.readline().split() for _ in range(n)]
    best = {}
    def dfs(r, c, d):
        if g[r][c] == '1' or best.get((r, c), 1e9) <= d: return
        best[r, c] = d
        dfs(r+1, c, d+1); dfs(r, c+1, d+1); dfs(r-1, c, d+1); dfs(r, c-1, d+1)
    dfs(1, 1, 0)
    sys.stdout.write(str(best.get((n-2, n-2), 'No solution')))
sys.setrecursionlimit(1 << 25)
threading.stack_size(1 << 27)
threading.Thread(target=main).start()
