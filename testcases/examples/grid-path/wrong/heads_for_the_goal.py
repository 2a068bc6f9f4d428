"""Always goes on from the square nearest the goal.

A square can look near the goal and still have been reached the long way round. Which of the
waiting paths must go next, if the first to arrive is to be the shortest?
"""

import heapq


def shortest_path(grid, start, goal):
    height, width = len(grid), len(grid[0])
    queue, seen = [(0, [start])], {start}
    while queue:
        path = heapq.heappop(queue)[1]
        if path[-1] == goal:
            return path
        row, column = path[-1]
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if 0 <= r < height and 0 <= c < width and grid[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                left = abs(r - goal[0]) + abs(c - goal[1])
                heapq.heappush(queue, (left, path + [(r, c)]))
    return None
