n = int(input())
g = [input().split() for _ in range(n)]
todo = [(1, 1, 0)]
answer = "No solution"
for r, c, d in todo:
    if g[r][c] == "1"
        continue
    g[r][c] = "1"
    if r == c == n - 2:
        answer = d
    todo += [(r + 1, c, d + 1), (r - 1, c, d + 1), (r, c + 1, d + 1), (r, c - 1, d + 1)]
print(answer)
