lengths = []

def try_from(row, col, trail):
    if row == N - 2 and col == N - 2:
        lengths.append(len(trail))
        return
    for nxt in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
        if rows[nxt[0]][nxt[1]] == "0" and nxt not in trail:
            try_from(nxt[0], nxt[1], trail + [(row, col)])

N = int(input())
rows = [input().split() for k in range(N)]
try_from(1, 1, [])
if len(lengths) == 0:
    print("No solution")
else:
    print(lengths[0])
