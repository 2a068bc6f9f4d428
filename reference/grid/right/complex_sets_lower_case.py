first, *rows = open(0)
n = int(first)
left = {x + y * 1j for y, row in enumerate(rows) for x, v in enumerate(row.split()) if v == '0'}
ring, k = {1 + 1j}, 0
while ring:
    if (n - 2) * (1 + 1j) in ring:
        print(k)
        exit()
    left -= ring
    ring = {z + d for z in ring for d in (1, -1, 1j, -1j)} & left
    k += 1
print('no solution')
