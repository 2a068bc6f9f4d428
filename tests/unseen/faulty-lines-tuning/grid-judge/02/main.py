size = int(input())
board = []
for _ in range(size):
    board.append(input().split())

found = {(1, 1): 0}
line = [(1, 1)]
while line:
    r, c = line.pop(0)
    for y, x in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]:
        if not (0 <= y < size and 0 <= x < size):
            continue
        if board[y][x] != 1 and (y, x) not in found:
            found[y, x] = found[r, c] + 1
            line.append((y, x))
print(found.get((size - 2, size - 2), "No solution"))
