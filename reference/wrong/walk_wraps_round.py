def look(maze, r, c):
    try:
        return maze[r][c]
    except IndexError:
        return "#"


def shortestWalk(maze):
    ring = [(r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
    done = set(ring)
    count = 0
    while ring:
        count += 1
        outer = []
        for r, c in ring:
            for spot in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if look(maze, *spot) == "E":
                    return count
                if look(maze, *spot) == "." and spot not in done:
                    done.add(spot)
                    outer.append(spot)
        ring = outer
    return -1
