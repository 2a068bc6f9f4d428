def passable(tile, bag):
    if tile == "A" or tile == "B":
        return tile in bag
    return tile != "#"

def escape(rows):
    world = {(x, y): t for y, row in enumerate(rows) for x, t in enumerate(row)}
    now = {(p, "") for p in world if world[p] == "S"}
    past = set(now)
    time = 0
    while now:
        later = set()
        for (x, y), bag in now:
            if world[x, y] == "E":
                return time
            if world[x, y] in "ab" and world[x, y] not in bag:
                bag += world[x, y]
            for p in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
                if passable(world.get(p, "#"), bag):
                    later.add((p, bag))
        now = later - past
        past |= now
        time += 1
    return -1
