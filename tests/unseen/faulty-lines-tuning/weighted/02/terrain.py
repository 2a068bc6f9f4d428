def toll(ch):
    if ch in "SE":
        return 0
    return int(ch)

def cheapest(rows):
    land = {(i, j): ch for i, row in enumerate(rows) for j, ch in enumerate(row) if ch != "#"}
    open_ = {p: 0 for p in land if land[p] == "S"}
    while open_:
        i, j = min(open_, key=open_.get)
        spent = open_.pop((i, j))
        if land.pop((i, j)) == "E":
            return spent
        for p in [(i, j+1), (i, j-1), (i+1, j), (i-1, j)]:
            if p in land:
                open_[p] = min(open_.get(p, 10 ** 9), spent + toll(land[p]))
    return -1
