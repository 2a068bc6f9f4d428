from collections import deque

def shortest_path(grid, start, goal):
    start, goal = tuple(start), tuple(goal)
    parent = {start: None}
    q = deque([start])
    while q:
        r, c = q.popleft()
        for n in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= n[0] < len(grid) and 0 <= n[1] < len(grid[0]):
                if grid[n[0]][n[1]] == 0 and n not in parent:
                    parent[n] = (r, c)
                    q.append(n)
    if goal not in parent:
        return None
    path = []
    node = goal
    while node != start:
        path.append(node)
        node = parent[node]
    path.reverse()
    return path
