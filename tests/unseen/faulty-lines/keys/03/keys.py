def escape(rows):
    for y in range(len(rows)):
        if "S" in rows[y]:
            first = (rows[y].index("S"), y, "")
    moves = {first: 0}
    states = [first]
    for x, y, bag in states:
        for nx, ny in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)):
            if not (0 <= ny < len(rows) and 0 <= nx < len(rows[ny])):
                continue
            square = rows[ny][nx]
            if square == "E":
                return moves[x, y, bag] + 1
            if square == "#":
                continue
            if square.isupper() and square.lower() not in bag:
                continue
            new_bag = bag
            if square.islower() and square not in bag:
                new_bag = bag + square
            if (nx, ny, new_bag) not in moves:
                moves[nx, ny, new_bag] = moves[x, y, bag] + 1
                states.append((nx, ny, new_bag))
    return -1
