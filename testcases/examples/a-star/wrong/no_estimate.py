"""Searches evenly in all directions.

Your routes are right, but a square that leads away from the goal gets its turn as soon as one that
leads towards it. What else should count, besides the steps so far?
"""

import heapq


def find_route(world):
    waiting, done = [(0, [world.start])], set()
    while waiting:
        _, route = heapq.heappop(waiting)
        if route[-1] == world.goal:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for near in world.neighbours(route[-1]):
                heapq.heappush(waiting, (len(route), [*route, near]))
    return None
