n = int(input())
maze = []
for i in range(n):
    maze.append(list(map(int, input().split())))

best = 9999


def search(x, y, steps):
    global best
    if x == n - 2 and y == n - 2:
        if steps < best:
            best = steps
        return
    maze[x][y] = 1
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if maze[x + dx][y + dy] == 0:
            search(x + dx, y + dy, steps + 1)
    maze[x][y] = 0


search(1, 1, 0)
if best == 9999:
    print("No solution")
else:
    print(best)
