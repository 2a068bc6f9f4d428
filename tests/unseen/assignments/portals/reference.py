from collections import deque
def fewest_steps(text):
    t = {(r, c): ch for r, row in enumerate(text.splitlines()) for c, ch in enumerate(row)}
    twin = {p: q for p in t if t[p] in "abc" for q in t if q != p and t[q] == t[p]}
    s = next(p for p in t if t[p] == "@")
    dist = {s: 0}
    todo = deque([s])
    while todo:
        p = todo.popleft()
        if t[p] == "$":
            return dist[p]
        r, c = p
        for q in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if t.get(q, "#") != "#":
                for z in [twin.get(q, q)]:
                    if z not in dist:
                        dist[z] = dist[p] + 1
                        todo.append(z)
    return -1
