def square(maze, r, c):
    try:
        return maze[r][c]
    except IndexError:
        return "#"  # outside counts as corn


def shortestWalk(maze):
    layer = [(r, row.find("S")) for r, row in enumerate(maze) if "S" in row]
    old = set(layer)
    moves = 0
    while layer:
        moves += 1
        fresh = []
        for r, c in layer:
            for spot in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                what = square(maze, *spot)
                if what == "E":
                    return moves
                if what == "." and spot not in old:
                    old.add(spot)
                    fresh.append(spot)
        layer = fresh
    return -1
