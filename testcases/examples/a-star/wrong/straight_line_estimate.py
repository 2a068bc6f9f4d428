"""The estimate is lower than it need be.

Your routes are right, but some squares look more hopeful than they are. Nobody here can walk on a
slant: what is the least number of steps to the goal?
"""

import heapq


def find_route(world):
    def estimate(square):
        rows, columns = abs(square[0] - world.goal[0]), abs(square[1] - world.goal[1])
        return (rows**2 + columns**2) ** 0.5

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
