import heapq

def cheapest(rows):
    pq = [(0, r, s.index("S")) for r, s in enumerate(rows) if "S" in s]
    done = set()
    while pq:
        cost, r, c = heapq.heappop(pq)
        if rows[r][c] == "E":
            return cost
        if (r, c) in done:
            continue
        done.add((r, c))
        for y, x in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#":
                price = int(rows[y][x]) if rows[y][x].isdigit() else 1
                pq.append((cost + price, y, x))
    return -1
