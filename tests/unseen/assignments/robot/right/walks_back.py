"""Explores as a real robot would, so its moves include the way back out of each dead end."""

import sys

tiles = {(r, c): t for r, line in enumerate(sys.stdin) for c, t in enumerate(line.strip())}
moves = []


def explore(r, c):
    if tiles.pop((r, c)) == "E":
        return True
    for go, back, near in ("R", "L", (r, c + 1)), ("D", "U", (r + 1, c)), ("L", "R", (r, c - 1)), ("U", "D", (r - 1, c)):
        if tiles.get(near, "#") != "#":
            moves.append(go)
            if explore(*near):
                return True
            moves.append(back)
    return False


start = next(square for square in tiles if tiles[square] == "S")
print("".join(moves) if explore(*start) else "stuck")
