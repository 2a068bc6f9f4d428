import heapq


def find_route(world):
    def estimate(square):
        return abs(square[0] - world.goal[0]) + abs(square[1] - world.goal[1])

    waiting, done = [(estimate(world.start), [world.start])], set()
    while waiting:
        _, route = heapq.heappop(waiting)
        if route[-1] == world.goal:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for near in world.neighbours(route[-1]):
                heapq.heappush(waiting, (len(route) + estimate(near), [*route, near]))
    return None
