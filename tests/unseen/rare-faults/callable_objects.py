"""Each answer is an object that can be called."""
import heapq


class PathFinder:
    """Depth-first search with backtracking."""

    def __call__(self, M, p, q, path=None):
        for end in (p, q):
            if M.is_blocked(end):
                raise ValueError(f"{end} is a wall")
        self.maze, self.target = M, q
        self.stack = list(path) if path else [p]
        self.closed = {(s.x, s.y) for s in self.stack}
        return self.stack if self.advance() else None

    def advance(self):
        if self.stack[-1] == self.target:
            return True
        for s in self.maze.free_neighbors(self.stack[-1]):
            if (s.x, s.y) in self.closed:
                continue
            self.closed.add((s.x, s.y))
            self.stack.append(s)
            if self.advance():
                return True
            self.stack.pop()
        return False


class Field:
    """A corn field, searched with A*."""

    def __init__(self, rows):
        self.cells = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row)}
        where = {ch: rc for rc, ch in self.cells.items()}
        self.start, self.end = where["S"], where["E"]

    def guess(self, r, c):
        return abs(r - self.end[0]) + abs(c - self.end[1])

    def solve(self):
        best = {self.start: 0}
        heap = [(0, 0, self.start)]
        while heap:
            _, g, (r, c) = heapq.heappop(heap)
            if (r, c) == self.end:
                return g
            for n in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if self.cells.get(n, "#") != "#" and g + 1 < best.get(n, g + 2):
                    best[n] = g + 1
                    heapq.heappush(heap, (g + 1 + self.guess(*n), g + 1, n))
        return -1

    @classmethod
    def walk(cls, maze):
        return cls(maze).solve()


class Ruler:
    @staticmethod
    def between(M, p, q):
        return len(maze_path(M, p, q)) - 1

    @staticmethod
    def detour(M, p, q, x):
        return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


maze_path = PathFinder()
dist = Ruler.between
maze_detour_dist = Ruler.detour
shortestWalk = Field.walk
