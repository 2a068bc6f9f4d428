from collections import deque

MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def solve(text):
    rows = text.split("\n")
    unseen = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    queue = deque((square, "") for square, tile in unseen.items() if tile == "S")
    while queue:
        (r, c), route = queue.popleft()
        for name, (down, right) in MOVES.items():
            tile = unseen.pop((r + down, c + right), "#")
            if tile == "E":
                return route + name
            if tile == ".":
                queue.append(((r + down, c + right), route + name))
    return None
