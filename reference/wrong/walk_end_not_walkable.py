def can_step(maze, r, c):
    return 0 <= r < len(maze) and 0 <= c < len(maze[r]) and maze[r][c] == "."


def shortestWalk(maze):
    line = [(r, row.find("S")) for r, row in enumerate(maze) if "S" in row]
    number = {line[0]: 0}
    while line:
        r, c = line.pop(0)
        if maze[r][c] == "E":
            return number[r, c]
        for nxt in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if can_step(maze, *nxt) and nxt not in number:
                number[nxt] = number[r, c] + 1
                line.append(nxt)
    return -1
