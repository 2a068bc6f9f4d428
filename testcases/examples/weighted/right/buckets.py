"""Keeps the waiting squares in one list for each cost, with no heap."""


def cheapest(rows):
    unseen = {complex(c, r): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "#"}
    buckets = {0: [at for at in unseen if unseen[at] == "S"]}
    while buckets:
        cost = min(buckets)
        for at in buckets.pop(cost):
            for step in 1, -1, 1j, -1j:
                tile = unseen.pop(at + step, "")
                if tile == "E":
                    return cost + 1
                if tile.isdigit():
                    buckets.setdefault(cost + int(tile), []).append(at + step)
    return -1
