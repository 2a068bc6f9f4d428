def fewest_steps(text):
    g = {complex(c, r): ch for r, l in enumerate(text.split("\n")) for c, ch in enumerate(l) if ch != "#"}
    def land(z):
        if g[z].islower():
            z, = [k for k in g if g[k] == g[z] and k != z]
        return z
    front = {z for z in g if g[z] == "@"}; seen = set(front); n = 0
    while front:
        if any(g[z] == "$" for z in front): return n
        front = {land(z+d) for z in front for d in (1,-1,1j,-1j) if z+d in g} - seen
        seen |= front; n += 1
    return -1
