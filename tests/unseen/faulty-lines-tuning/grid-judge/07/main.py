from collections import deque

MOVES = [(1, 0), (0, 1)]

n = int(input("Enter n: "))
free = set()
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == "0":
            free.add((r, c))

result = "No solution"
q = deque([(1, 1, 0)])
while q:
    r, c, k = q.popleft()
    if (r, c) == (n - 2, n - 2):
        result = k
        break
    for dr, dc in MOVES:
        if (r + dr, c + dc) in free:
            free.remove((r + dr, c + dc))
            q.append((r + dr, c + dc, k + 1))
print(result)
