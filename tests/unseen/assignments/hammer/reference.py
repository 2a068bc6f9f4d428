from collections import deque


def hammer(grid, start, goal, k):
    seen = {(start, k)}
    queue = deque([(start, k, 0)])
    while queue:
        (r, c), left, steps = queue.popleft()
        if (r, c) == goal:
            return steps
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]):
                after = left - grid[nr][nc]
                if after >= 0 and ((nr, nc), after) not in seen:
                    seen.add(((nr, nc), after))
                    queue.append(((nr, nc), after, steps + 1))
    return -1
