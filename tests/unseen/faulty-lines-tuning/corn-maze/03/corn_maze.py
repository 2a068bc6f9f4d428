from collections import deque

def shortestWalk(maze):
    H, W = len(maze), len(maze[0])
    visited = [[False] * W for _ in range(H)]
    q = deque((i, j, 0) for i in range(H) for j in range(W) if maze[i][j] == 'S')
    while len(q) > 0:
        i, j, n = q.popleft()
        if maze[i][j] == 'E':
            return n
        visited[i][j] = True
        for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            ni, nj = i + di, j + dj
            if 0 <= ni < H and 0 <= nj < W and maze[ni][nj] != '#' and not visited[ni][nj]:
                q.append((ni, nj, n + 1))
    return -1
