def fewest(grid, r, c, used):
    if grid[r][c] == 1 or (r, c) in used:
        return 999
    if r == c == len(grid) - 2:
        return 0
    used = used | {(r, c)}
    return 1 + min(fewest(grid, r + 1, c, used), fewest(grid, r, c + 1, used),
                   fewest(grid, r - 1, c, used), fewest(grid, r, c - 1, used))

n = int(input("Enter n: "))
grid = []
for _ in range(n):
    grid.append([int(t) for t in input().split()])
result = fewest(grid, 1, 1, set())
print(result if result < 999 else "No solution")
