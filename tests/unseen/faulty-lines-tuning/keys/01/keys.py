def escape(rows):
    q = [(r, s.index("S"), frozenset(), 0) for r, s in enumerate(rows) if "S" in s]
    seen = set()
    while q:
        r, c, held, n = q.pop(0)
        ch = rows[r][c]
        if ch == "E":
            return n
        if ch == "#" or (ch in "AB" and ch.lower() not in held):
            continue
        if ch in "ab":
            held = held | {ch}
        state = (r, c)
        if state in seen:
            continue
        seen.add(state)
        for y, x in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]):
                q.append((y, x, held, n + 1))
    return -1
