from functools import lru_cache

BIG = 10**6


def shortestWalk(maze):
    """Dynamic programming on the distance to E."""
    trail = set()

    @lru_cache(maxsize=None)
    def to_exit(r, c):
        if maze[r][c] == "E":
            return 0
        trail.add((r, c))
        best = BIG
        for i, j in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= i < len(maze) and 0 <= j < len(maze[0]):
                if maze[i][j] != "#" and (i, j) not in trail:
                    best = min(best, 1 + to_exit(i, j))
        trail.remove((r, c))
        return best

    top = next(r for r in range(len(maze)) if "S" in maze[r])
    answer = to_exit(top, maze[top].index("S"))
    return answer if answer < BIG else -1
