from collections import deque


def shortestWalk(maze):
    H, W = len(maze), len(maze[0])
    q = deque((r, c, 0) for r in range(H) for c in range(W) if maze[r][c] == "S")
    seen = {q[0][:2]}
    while q:
        r, c, n = q.pop()
        if maze[r][c] == "E":
            return n
        for a, b in ((r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1)):
            if 0 <= a < H and 0 <= b < W and maze[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, n + 1))
    return -1
