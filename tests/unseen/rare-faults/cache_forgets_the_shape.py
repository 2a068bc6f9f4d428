answers = {}


def solve(maze):
    free = {(r, c) for r, row in enumerate(maze) for c, ch in enumerate(row) if ch in ".E"}
    line = [(r, row.index("S"), 0) for r, row in enumerate(maze) if "S" in row]
    for r, c, n in line:
        if maze[r][c] == "E":
            return n
        for s in free & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
            free.remove(s)
            line.append((*s, n + 1))
    return -1


def shortestWalk(maze):
    """Lists can't be dictionary keys, so use a string."""
    key = "".join(maze)
    if key not in answers:
        answers[key] = solve(maze)
    return answers[key]
