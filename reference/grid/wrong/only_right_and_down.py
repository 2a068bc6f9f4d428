import math

n = int(input())
grid = [[int(v) for v in input().split()] for _ in range(n)]

# dp[i][j] is the fewest steps to row i, column j
dp = [[math.inf] * n for _ in range(n)]
dp[1][1] = 0
for i in range(1, n - 1):
    for j in range(1, n - 1):
        if grid[i][j] == 0 and (i, j) != (1, 1):
            dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + 1

print(dp[-2][-2] if dp[-2][-2] < math.inf else "No solution")
