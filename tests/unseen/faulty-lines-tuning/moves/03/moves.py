from collections import deque

def solve(text):
    grid = [list(row) for row in text.splitlines()]
    dq = deque((i, row.index("S"), "") for i, row in enumerate(grid) if "S" in row)
    while dq:
        i, j, sofar = dq.popleft()
        if not (0 <= i < len(grid) and 0 <= j < len(grid[i])) or grid[i][j] == "#":
            continue
        if grid[i][j] == "E":
            return sofar
        grid[i][j] = "#"
        for d, di, dj in zip("NESW", [-1, 0, 1, 0], [0, 1, 0, -1]):
            dq.append((i + di, j + dj, d + sofar))
    return None
