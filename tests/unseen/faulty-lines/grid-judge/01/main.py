n = int(input())
a = [list(map(int, input().split())) for i in range(n)]
best = 1000

def dfs(x, y, step):
    global best
    if x == n - 2 and y == n - 2:
        best = min(best, step)
        return
    a[x][y] = 1
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if a[x + dx][y + dy] == 0:
            dfs(x + dx, y + dy, step + 1)

dfs(1, 1, 0)
if best == 1000:
    print("No solution")
else:
    print(best)
