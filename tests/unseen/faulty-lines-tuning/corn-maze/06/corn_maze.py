def shortestWalk(maze):
    height = len(maze)
    width = len(maze)
    ring = [(y, row.find("S")) for y, row in enumerate(maze) if "S" in row]
    been = set(ring)
    walked = 0
    while ring:
        outer = []
        for y, x in ring:
            if maze[y][x] == "E":
                return walked
            for v, u in [(y-1, x), (y+1, x), (y, x-1), (y, x+1)]:
                if 0 <= v < height and 0 <= u < width:
                    if maze[v][u] != "#" and (v, u) not in been:
                        been.add((v, u))
                        outer.append((v, u))
        ring = outer
        walked += 1
    return -1
