COST = {"S": 1, "E": 1}
for digit in range(1, 10):
    COST[str(digit)] = digit

def cheapest(rows):
    land = {(y, x): t for y, row in enumerate(rows) for x, t in enumerate(row) if t != "#"}
    tentative = {pos: 0 for pos, t in land.items() if t == "S"}
    while tentative:
        pos = min(tentative)
        spent = tentative.pop(pos)
        if land.pop(pos) == "E":
            return spent
        y, x = pos
        for nb in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if nb in land:
                offer = spent + COST[land[nb]]
                tentative[nb] = min(offer, tentative.get(nb, offer))
    return -1
