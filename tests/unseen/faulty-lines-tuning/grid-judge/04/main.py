INF = float("inf")

def fewest(grid, r, c, target):
    if grid[r][c] != 0:
        return INF
    if (r, c) == target:
        return 0
    grid[r][c] = 2
    options = [fewest(grid, r + i, c + j, target) for i, j in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    grid[r][c] = 0
    return 1 + min(options)

n = int(input())
grid = [[int(w) for w in input().split()] for _ in range(n)]
corner = (n - 1, n - 1)
answer = fewest(grid, 1, 1, corner)
print("No solution" if answer == INF else answer)
