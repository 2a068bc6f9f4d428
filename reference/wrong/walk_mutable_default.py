def spread(maze, ring, depth, visited=[]):
    if not ring:
        return -1
    visited += ring
    wider = []
    for r, c in ring:
        if maze[r][c] == "E":
            return depth
        for a, b in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[a]) and maze[a][b] != "#":
                if (a, b) not in visited and (a, b) not in wider:
                    wider.append((a, b))
    return spread(maze, wider, depth + 1)


def shortestWalk(maze):
    first = [(r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
    return spread(maze, first, 0)
