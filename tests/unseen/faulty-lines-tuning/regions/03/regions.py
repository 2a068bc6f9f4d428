def regions(rows):
    owner = {}
    totals = []
    for r in range(len(rows)):
        for c in range(len(rows[r])):
            if rows[r][c] == "#" or (r, c) in owner:
                continue
            owner[r, c] = len(totals)
            members = [(r, c)]
            for y, x in members:
                for v in range(y - 1, y + 2):
                    for u in range(x - 1, x + 1):
                        if 0 <= v < len(rows) and 0 <= u < len(rows[v]):
                            if rows[v][u] == "." and (v, u) not in owner:
                                owner[v, u] = len(totals)
                                members.append((v, u))
            totals.append(len(members))
    return sorted(set(totals))
