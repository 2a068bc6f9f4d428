"""Keeps the first way that it finds to a square.

In A*, the first way found to a square need not be the shortest. What does your code do when it
finds a better way to a square that is still waiting?
"""

import heapq


def find_route(world):
    def estimate(square):
        rows, columns = abs(square[0] - world.goal[0]), abs(square[1] - world.goal[1])
        return rows + columns

    waiting, seen = [(0, [world.start])], {world.start}
    while waiting:
        _, route = heapq.heappop(waiting)
        if route[-1] == world.goal:
            return route
        for near in world.neighbours(route[-1]):
            if near not in seen:
                seen.add(near)
                heapq.heappush(waiting, (len(route) + estimate(near), [*route, near]))
    return None
