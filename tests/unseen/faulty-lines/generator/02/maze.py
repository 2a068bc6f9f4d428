import random

def generate(width, height, seed):
    random.seed(seed)
    rooms = [(y, x) for y in range(1, height, 2) for x in range(1, width, 2)]
    boss = {room: room for room in rooms}

    def root(room):
        while boss[room] != room:
            room = boss[room]
        return room

    walls = [((y, x), b) for y, x in rooms for b in [(y + 2, x), (y, x + 2)] if b in boss]
    random.shuffle(walls)
    dug = set(rooms)
    for a, b in walls:
        if root(a) != root(b):
            boss[a] = root(b)
            dug.add(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2))
    return ["".join("." if (y, x) in dug else "#" for x in range(width)) for y in range(height)]
