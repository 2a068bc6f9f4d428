n = int(input())
rows = [input().split() for _ in range(n)]
reached = {(1, 1)}
steps = 0
while reached and (n - 2, n - 2) not in reached:
    for y, x in list(reached):
        for b, a in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if rows[b][a] == "0":
                reached.add((b, a))
    steps += 1
print(steps if reached else "No solution")
