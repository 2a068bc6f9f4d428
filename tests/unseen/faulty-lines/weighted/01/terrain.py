import heapq

def price(ch):
    if ch in "SE":
        return 0
    return int(ch)

def cheapest(rows):
    pq = [(0, r, row.index("S")) for r, row in enumerate(rows) if "S" in row]
    final = set()
    while pq:
        total, r, c = heapq.heappop(pq)
        if rows[r][c] == "E":
            return total
        if (r, c) in final:
            continue
        final.add((r, c))
        for y, x in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#":
                heapq.heappush(pq, (total + price(rows[y][x]), y, x))
    return -1
