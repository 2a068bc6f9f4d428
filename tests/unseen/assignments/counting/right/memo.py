from functools import cache
def count_paths(n, m, blocked):
    @cache
    def f(r, c):
        if r > n or c > m or (r, c) in blocked: return 0
        return 1 if (r, c) == (n, m) else f(r+1, c) + f(r, c+1)
    return f(1, 1) % 1000000007
