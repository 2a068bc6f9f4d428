import heapq


def hammer(grid, start, goal, k):
    cost = {(r, c): wall for r, row in enumerate(grid) for c, wall in enumerate(row)}
    heap = [(0, 0, 0, start)]
    done = set()
    while heap:
        _, steps, broken, here = heapq.heappop(heap)
        if broken > k or (here, broken) in done:
            continue
        if here == goal:
            return steps
        done.add((here, broken))
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            near = here[0] + dr, here[1] + dc
            if near in cost:
                guess = abs(near[0] - goal[0]) + abs(near[1] - goal[1])
                heapq.heappush(heap, (steps + 1 + guess, steps + 1, broken + cost[near], near))
    return -1
