def shortestWalk(maze):
    """Dynamic programming: best(r, c) is the distance from there to E."""
    INF = float("inf")
    memo = {}
    active = set()

    def best(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
            return INF
        if maze[r][c] == "#" or (r, c) in active:
            return INF
        if maze[r][c] == "E":
            return 0
        if (r, c) not in memo:
            active.add((r, c))
            memo[r, c] = 1 + min(best(r - 1, c), best(r + 1, c), best(r, c - 1), best(r, c + 1))
            active.discard((r, c))
        return memo[r, c]

    answer = best(*divmod("".join(maze).index("S"), len(maze[0])))
    return -1 if answer == INF else answer
