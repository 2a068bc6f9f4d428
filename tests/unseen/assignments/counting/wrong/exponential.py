"""Tries every path.

Remember the counts.
"""
def count_paths(n, m, blocked):
    if n < 1 or m < 1 or (n, m) in blocked: return 0
    if n == m == 1: return 1
    return (count_paths(n-1, m, blocked) + count_paths(n, m-1, blocked)) % (10**9+7)
