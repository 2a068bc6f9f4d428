def grow(maze, frontier, reached):
    out = set()
    for r, c in frontier:
        for i, j in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= i < len(maze) and 0 <= j < len(maze[0]) and maze[i][j] != "#":
                out.add((i, j))
    out -= reached
    reached |= out
    return out


def shortestWalk(maze):
    """Take turns growing from S and from E until they touch."""
    fronts = [{divmod("".join(maze).index(ch), len(maze[0]))} for ch in "SE"]
    areas = [set(f) for f in fronts]
    turns = 0
    while areas[0].isdisjoint(areas[1]):
        side = turns % 2
        fronts[side] = grow(maze, fronts[side], areas[side])
        if not fronts[side]:
            return -1
        turns += 1
    return turns
