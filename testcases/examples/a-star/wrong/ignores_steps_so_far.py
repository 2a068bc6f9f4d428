"""Goes by the estimate alone.

Your search takes whichever square looks nearest to the goal, however long the way to it was. What
two things make up the length of a route through a square?
"""

import heapq


def find_route(world):
    def estimate(square):
        rows, columns = abs(square[0] - world.goal[0]), abs(square[1] - world.goal[1])
        return rows + columns

    waiting, done = [(0, [world.start])], set()
    while waiting:
        _, route = heapq.heappop(waiting)
        if route[-1] == world.goal:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for near in world.neighbours(route[-1]):
                heapq.heappush(waiting, (estimate(near), [*route, near]))
    return None
