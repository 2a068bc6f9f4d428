from functools import lru_cache

def shortestWalk(maze):
    busy = set()

    @lru_cache(maxsize=None)
    def to_exit(r, c):
        if maze[r][c] == "E":
            return 0
        busy.add((r, c))
        best = 9999
        for a, b in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] != "#" and (a, b) not in busy:
                best = min(best, 1 + to_exit(a, b))
        busy.remove((r, c))
        return best

    answer = to_exit(*divmod("".join(maze).index("S"), len(maze[0])))
    return answer if answer < 9999 else -1
