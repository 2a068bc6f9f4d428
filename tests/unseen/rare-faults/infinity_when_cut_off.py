from math import inf


def shortestWalk(maze):
    table = {}
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch != "#":
                table[r, c] = inf
            if ch == "S":
                source = r, c
            if ch == "E":
                target = r, c
    table[source] = 0
    agenda = [source]
    for r, c in agenda:
        for n in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if table.get(n) == inf:
                table[n] = table[r, c] + 1
                agenda.append(n)
    return table[target]
