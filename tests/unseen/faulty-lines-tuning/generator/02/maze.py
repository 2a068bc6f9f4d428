import random

def generate(width, height, seed):
    random.seed(seed)
    dug = set()
    doors = [((1, 1), (1, 1))]
    while doors:
        door, cell = doors.pop(random.randrange(len(doors)))
        dug.add(door)
        dug.add(cell)
        x, y = cell
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            beyond = (x + 2 * dx, y + 2 * dy)
            if 0 < beyond[0] < width and 0 < beyond[1] < height and beyond not in dug:
                doors.append(((x + dx, y + dy), beyond))
    return ["".join("." if (x, y) in dug else "#" for x in range(width)) for y in range(height)]
