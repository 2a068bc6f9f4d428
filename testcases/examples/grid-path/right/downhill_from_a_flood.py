"""Numbers the squares outward from the goal, then walks down the numbers. Squares are lists."""


def around(r, c):
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}


def shortest_path(grid, start, goal):
    unseen = {(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if not wall}
    rings = [{goal}]
    while start not in rings[-1]:
        unseen -= rings[-1]
        rings.append({near for square in rings[-1] for near in around(*square)} & unseen)
        if not rings[-1]:
            return None
    path = [list(start)]
    for ring in reversed(rings[:-1]):
        path.append(list(min(ring & around(*path[-1]))))
    return path
