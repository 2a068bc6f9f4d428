def shortestWalk(maze):
    level = [(r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
    old = set()
    steps = 0
    while level:
        old.update(level)
        following = []
        for r, c in level:
            if maze[r][c] == "E":
                return steps
            for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] != "#" and (a, b) not in old:
                    following.append((a, b))
        level = following
        steps += 1
    return -1
