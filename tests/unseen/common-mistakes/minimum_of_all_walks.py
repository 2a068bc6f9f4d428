def all_lengths(maze, pos, used):
    y, x = pos
    if maze[y][x] == "E":
        yield len(used)
        return
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        inside = 0 <= ny < len(maze) and 0 <= nx < len(maze[0])
        if inside and maze[ny][nx] != "#" and (ny, nx) not in used:
            yield from all_lengths(maze, (ny, nx), used | {pos})


def shortestWalk(maze):
    """The smallest length of any walk."""
    [begin] = [(y, row.index("S")) for y, row in enumerate(maze) if "S" in row]
    return min(all_lengths(maze, begin, frozenset()), default=-1)
