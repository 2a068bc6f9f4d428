def shortestWalk(maze):
    """Dynamic programming: one more than the best neighbour."""
    NEVER = float("inf")
    memo = {}
    active = set()

    def to_exit(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
            return NEVER
        if maze[r][c] == "#" or (r, c) in active:
            return NEVER
        if maze[r][c] == "E":
            return 0
        if (r, c) not in memo:
            active.add((r, c))
            memo[r, c] = 1 + min(to_exit(r - 1, c), to_exit(r, c + 1), to_exit(r + 1, c), to_exit(r, c - 1))
            active.remove((r, c))
        return memo[r, c]

    best = to_exit(*divmod("".join(maze).find("S"), len(maze[0])))
    return -1 if best == NEVER else best
