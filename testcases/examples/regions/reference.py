def regions(rows):
    unseen = {(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "."}
    sizes = []
    while unseen:
        region = [unseen.pop()]
        for r, c in region:
            touching = unseen & {(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
            unseen -= touching
            region += touching
        sizes.append(len(region))
    return sizes
