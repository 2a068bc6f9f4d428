from __future__ import annotations
import abc, dataclasses, functools, heapq, typing

if typing.TYPE_CHECKING:
    from maze import Maze
    from plane import Point2


class Solver(abc.ABC):
    @abc.abstractmethod
    def __call__(self, *args): ...


class Backtracker(Solver):
    def __call__(self, M: Maze, p: Point2, q: Point2, path: list[Point2] | None = None):
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("blocked endpoint")
        begun = [p] if path is None else [*path]
        return self.__step(M, begun, q, {(s.x, s.y) for s in begun})

    def __step(self, M, begun, q, seen):
        if begun[-1] == q:
            return begun
        for n in sorted(M.free_neighbors(begun[-1]), key=lambda n: abs(n - q)):
            if (n.x, n.y) in seen:
                continue
            seen.add((n.x, n.y))
            if done := self.__step(M, begun + [n], q, seen):
                return done
        return None


@dataclasses.dataclass(order=True, frozen=True, slots=True)
class Node:
    cost: int
    r: int
    c: int


class Measures:
    @staticmethod
    def count(offset, M, p, q):
        return len(maze_path(M, p, q)) + offset

    def detour(self, M, p, q, x):
        return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)

    @classmethod
    def dijkstra(cls, maze):
        left = {(r, c) for r, row in enumerate(maze) for c, ch in enumerate(row) if ch != "#"}
        heap = [Node(0, r, c) for r, c in left if maze[r][c] == "S"]
        while heap:
            n = heapq.heappop(heap)
            if maze[n.r][n.c] == "E":
                return n.cost
            for s in left & {(n.r+1, n.c), (n.r-1, n.c), (n.r, n.c+1), (n.r, n.c-1)}:
                left.remove(s)
                heapq.heappush(heap, Node(n.cost + 1, *s))
        return -1


maze_path = Backtracker()
dist = functools.partial(Measures.count, -1)
maze_detour_dist = Measures().detour
shortestWalk = Measures.dijkstra
