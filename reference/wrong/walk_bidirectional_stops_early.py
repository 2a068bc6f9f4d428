import heapq


class Search:
    def __init__(self, source, target):
        self.target = target
        self.steps = {source: 0}
        self.heap = [(0, source)]

    def offer(self, cell, steps):
        if cell not in self.steps or steps < self.steps[cell]:
            self.steps[cell] = steps
            left = abs(cell[0] - self.target[0]) + abs(cell[1] - self.target[1])
            heapq.heappush(self.heap, (steps + left, cell))


def shortestWalk(maze):
    """Search from both ends and meet in the middle."""
    free = {(r, c): ch for r, row in enumerate(maze) for c, ch in enumerate(row) if ch != "#"}
    ends = {ch: cell for cell, ch in free.items()}
    mine, theirs = Search(ends["S"], ends["E"]), Search(ends["E"], ends["S"])
    while mine.heap:
        _, (r, c) = heapq.heappop(mine.heap)
        if (r, c) in theirs.steps:
            return mine.steps[r, c] + theirs.steps[r, c]
        for cell in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if cell in free:
                mine.offer(cell, mine.steps[r, c] + 1)
        mine, theirs = theirs, mine
    return -1
