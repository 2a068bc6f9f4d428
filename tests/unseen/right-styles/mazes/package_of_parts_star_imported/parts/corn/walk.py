def walk(maze):
    at = {complex(x, y): c for y, r in enumerate(maze) for x, c in enumerate(r) if c != "#"}
    ring, steps = {z for z in at if at[z] == "S"}, 0
    while ring:
        if "E" in [at.pop(z) for z in ring]:
            return steps
        ring = {z + d for z in ring for d in (1, -1, 1j, -1j)} & at.keys()
        steps += 1
    return -1
