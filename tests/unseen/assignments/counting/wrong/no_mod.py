"""Forgets the modulus.

Read the statement again.
"""

def count_paths(n, m, blocked):
    row = [0] * (m + 1)
    row[1] = 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            row[c] = 0 if (r, c) in blocked else (row[c] + row[c-1])
    return row[m]
