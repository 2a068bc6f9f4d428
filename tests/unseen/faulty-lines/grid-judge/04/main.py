from collections import deque

N = int(input())
field = [input().split() for _ in range(N)]
target = (8, 8)

dq = deque([(1, 1, 0)])
field[1][1] = "1"
while dq:
    row, col, k = dq.popleft()
    if (row, col) == target:
        print(k)
        break
    for r, c in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
        if field[r][c] == "0":
            field[r][c] = "1"
            dq.append((r, c, k + 1))
else:
    print("No solution")
