"""Overestimates the steps that are left.

Your search rushes at the goal, and misses a shorter route that begins by going round. Can your
estimate ever be more than the true number of steps?
"""

import heapq


def find_route(world):
    def estimate(square):
        rows, columns = abs(square[0] - world.goal[0]), abs(square[1] - world.goal[1])
        return rows**2 + columns**2

    waiting, done = [(0, [world.start])], set()
    while waiting:
        _, route = heapq.heappop(waiting)
        if route[-1] == world.goal:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for near in world.neighbours(route[-1]):
                heapq.heappush(waiting, (len(route) + estimate(near), [*route, near]))
    return None
