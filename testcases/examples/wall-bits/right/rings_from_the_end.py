"""Spreads out from the bottom right, with the cells numbered in one row."""


def steps(cells):
    width, walls = len(cells[0]), sum(cells, [])
    moves = list(enumerate([-width, 1, width, -1]))
    ring, seen, count = {len(walls) - 1}, set(), 0
    while ring and 0 not in ring:
        seen |= ring
        ring = {at + move for at in ring for n, move in moves if walls[at] >> n & 1 == 0} - seen
        count += 1
    return count if ring else -1
