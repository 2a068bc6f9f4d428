def exits(number):
    ways = []
    if number >= 8:
        number -= 8
    else:
        ways.append((0, -1))
    if number < 4:
        ways.append((1, 0))
    if number < 2:
        ways.append((0, 1))
    if number % 2 == 0:
        ways.append((-1, 0))
    return ways

def steps(cells):
    finish = [len(cells) - 1, len(cells[0]) - 1]
    queue = [([0, 0], 0)]
    been = [[0, 0]]
    while queue:
        room, n = queue.pop(0)
        if room == finish:
            return n
        for down, across in exits(cells[room[0]][room[1]]):
            other = [room[0] + down, room[1] + across]
            if other not in been:
                been.append(other)
                queue.append((other, n + 1))
    return -1
