def regions(rows):
    left = {(r, c) for r, row in enumerate(rows) for c, ch in enumerate(row) if ch == "."}
    offsets = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    sizes = []
    while left:
        blob = [left.pop()]
        for r, c in blob:
            for dr, dc in offsets:
                if (r + dr, c + dc) in left:
                    left.remove((r + dr, c + dc))
                    blob.append((r + dr, c + dc))
        sizes.append(len(blob))
    return sizes
