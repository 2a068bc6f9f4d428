from collections import deque


def shortest_path(grid, start, goal):
    came_from, queue = {start: None}, deque([start])
    while queue:
        r, c = square = queue.popleft()
        if square == goal:
            path = []
            while square is not None:
                path.append(square)
                square = came_from[square]
            return path[::-1]
        for row, column in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            is_on_grid = 0 <= row < len(grid) and 0 <= column < len(grid[0])
            if is_on_grid and grid[row][column] == 0 and (row, column) not in came_from:
                came_from[row, column] = square
                queue.append((row, column))
    return None
