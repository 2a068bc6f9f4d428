"""Draws over B.

Read the statement again.
"""

def print_solution(filename):
    g = [list(l) for l in open(filename).read().splitlines()]
    a = next((r, c) for r, l in enumerate(g) for c, v in enumerate(l) if v == "A")
    todo = [[a]]; seen = {a}
    while todo:
        p = todo.pop(0)
        r, c = p[-1]
        if g[r][c] == "B":
            for r, c in p[1:]: g[r][c] = "o"
            for l in g: print("".join(l))
            print("Steps:", len(p) - 1)
            return
        for q in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if g[q[0]][q[1]] != "X" and q not in seen:
                seen.add(q); todo.append(p + [q])
    print("No solution.")
