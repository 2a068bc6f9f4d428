from collections import deque

def escape(rows):
    q = deque((r, s.find("S"), frozenset(), 0) for r, s in enumerate(rows) if "S" in s)
    seen = set()
    while q:
        r, c, keys, t = q.popleft()
        ch = rows[r][c]
        if ch == "E":
            return t
        if ch in "ab":
            keys = keys | {ch}
        state = (r, c)
        if state in seen:
            continue
        seen.add(state)
        for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#":
                if rows[y][x] not in "AB" or rows[y][x].lower() in keys:
                    q.append((y, x, keys, t + 1))
    return -1
