import csv, fileinput, itertools as it, math
(n,), *rows = ([int(v) for v in r if v] for r in csv.reader(fileinput.input(), delimiter=" ") if r)
V = [(r, c) for r, c in it.product(range(n), repeat=2) if not rows[r][c]]
D = [[math.dist(a, b) if math.dist(a, b) <= 1 else math.inf for b in V] for a in V]
for k, i in it.product(range(len(V)), repeat=2):
    D[i] = [min(old, D[i][k] + on) for old, on in zip(D[i], D[k])]
try:
    print("%d" % D[0][-1])
except OverflowError:
    print("No", "solution")
