n = int(input())
a = [list(map(int, input().split())) for i in range(n)]
best = 1000

def go(r, c, steps):
    global best
    if r == n - 2 and c == n - 2:
        best = min(best, steps)
        return
    a[r][c] = 1
    for y, x in (r, c+1), (r+1, c), (r, c-1), (r-1, c):
        if a[y][x] == 0:
            go(y, x, steps + 1)

go(1, 1, 0)
if best == 1000:
    print("No solution")
else:
    print(best)
