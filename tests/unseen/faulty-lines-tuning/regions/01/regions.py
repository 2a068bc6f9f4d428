def regions(rows):
    left = {(r, c) for r, s in enumerate(rows) for c, ch in enumerate(s) if ch == "."}
    around = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    sizes = []
    while left:
        blob = [left.pop()]
        for r, c in blob:
            for dr, dc in around:
                if (r + dr, c + dc) in left:
                    left.remove((r + dr, c + dc))
                    blob.append((r + dr, c + dc))
        sizes.append(len(blob))
    return sizes
