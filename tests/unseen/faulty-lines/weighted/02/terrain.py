def cheapest(rows):
    for i in range(len(rows)):
        for j in range(len(rows[i])):
            if rows[i][j] == "S":
                source = (i, j)
            if rows[i][j] == "E":
                dest = (i, j)
    costs = {source: 0}
    open_list = [source]
    while open_list:
        i, j = open_list.pop(0)
        for ni, nj in [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]:
            if ni < 0 or nj < 0 or ni >= len(rows) or nj >= len(rows[0]):
                continue
            tile = rows[ni][nj]
            if tile == "#":
                continue
            new_cost = costs[(i, j)] + (int(tile) if tile.isdigit() else 1)
            if (ni, nj) not in costs:
                costs[(ni, nj)] = new_cost
                open_list.append((ni, nj))
    return costs[dest] if dest in costs else -1
