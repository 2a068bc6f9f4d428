import sys
from collections import deque

data = sys.stdin.read().split()
n = int(data.pop(0))
paths = deque([[n + 1]])
data[n + 1] = "1"
while paths:
    path = paths.popleft()
    if path[-1] == n * n - n - 2:
        print(len(path))
        break
    for move in (1, n, -1, -n):
        cell = path[-1] + move
        if data[cell] == "0":
            data[cell] = "1"
            paths.append(path + [cell])
else:
    print("No solution")
