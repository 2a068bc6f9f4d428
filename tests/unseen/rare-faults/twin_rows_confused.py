def shortestWalk(maze):
    corn = set()
    for row in maze:
        y = maze.index(row)
        for x, letter in enumerate(row):
            if letter == "#":
                corn.add((x, y))
            elif letter == "S":
                start = (x, y)
            elif letter == "E":
                end = (x, y)

    reached = {start}
    wave = {start}
    count = 0
    while wave:
        if end in wave:
            return count
        spread = set()
        for x, y in wave:
            spread |= {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        wave = {(x, y) for x, y in spread - corn - reached if 0 <= x < len(maze[0]) and 0 <= y < len(maze)}
        reached |= wave
        count += 1
    return -1
