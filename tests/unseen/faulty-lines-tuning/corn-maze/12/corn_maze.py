def neighbours(maze, r, c):
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            if 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]):
                if maze[r + dr][c + dc] != "#":
                    yield r + dr, c + dc

def shortestWalk(maze):
    edge = {(r, s.index("S")) for r, s in enumerate(maze) if "S" in s}
    done = set()
    n = 0
    while edge:
        if any(maze[r][c] == "E" for r, c in edge):
            return n
        done |= edge
        edge = {p for r, c in edge for p in neighbours(maze, r, c)} - done
        n += 1
    return -1
