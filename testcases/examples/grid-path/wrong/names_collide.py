"""Two squares share one name.

On larger grids your search takes a new square for one that it has seen. Write down what you store
for row 1, column 11, and for row 11, column 1.
"""

from collections import deque


def shortest_path(grid, start, goal):
    height, width = len(grid), len(grid[0])
    queue, seen = deque([[start]]), {f"{start[0]}{start[1]}"}
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        row, column = path[-1]
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if 0 <= r < height and 0 <= c < width and grid[r][c] == 0 and f"{r}{c}" not in seen:
                seen.add(f"{r}{c}")
                queue.append(path + [(r, c)])
    return None
