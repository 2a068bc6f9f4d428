import sys
L = open(0).read().split()
W = int(L[1]) + 1
s = "O"*W + "O".join(L[2:]) + "O"*(W+1)
q = [s.index("S")]; how = {q[0]: ""}
for p in q:
    for k, d in zip("LURD", (-1, -W, 1, W)):
        z = p
        while s[z+d] == ".": z += d
        if s[z+d] != "O": z += d
        if z not in how: how[z] = how[p]+k; q.append(z)
print(how.get(s.index("G"), "IMPOSSIBLE"))
sys.exit(0)
