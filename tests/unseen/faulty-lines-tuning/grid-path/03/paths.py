def trace(came, start, goal):
    out = []
    node = goal
    while node != start:
        out.append(node)
        node = came[node]
    out.reverse()
    return out

def shortest_path(grid, start, goal):
    start, goal = tuple(start), tuple(goal)
    came = {start: None}
    order = [start]
    for r, c in order:
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            n = (r + dr, c + dc)
            if min(n) < 0 or n[0] >= len(grid) or n[1] >= len(grid[0]):
                continue
            if grid[n[0]][n[1]] == 0 and n not in came:
                came[n] = (r, c)
                order.append(n)
    if goal not in came:
        return None
    return trace(came, start, goal)
