from collections import deque

def shortest_path(grid, start, goal):
    start, goal = tuple(start), tuple(goal)
    parent = {start: None}
    q = deque([start])
    while q:
        r, c = cur = q.popleft()
        if cur == goal:
            path = []
            while cur is not None:
                path.append(cur)
                cur = parent[cur]
            return path
        for y, x in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x] and (y, x) not in parent:
                parent[y, x] = cur
                q.append((y, x))
    return None
