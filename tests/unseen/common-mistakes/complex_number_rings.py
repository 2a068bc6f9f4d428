from itertools import count


def shortest_walk(maze):
    """Squares are complex numbers."""
    land = {complex(x, y): ch for y, row in enumerate(maze) for x, ch in enumerate(row) if ch != "#"}
    wave = {z for z in land if land[z] == "S"}
    for steps in count():
        if not wave:
            return -1
        if "E" in [land.pop(z) for z in wave]:
            return steps
        wave = {z + d for z in wave for d in (1, -1, 1j, -1j) if z + d in land}
