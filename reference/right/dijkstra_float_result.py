"""Homework 5. The corn maze uses Dijkstra's algorithm with Euclidean edge lengths."""

import heapq
import math
from collections import defaultdict
from typing import Optional

from maze import Maze
from plane import Point2


def maze_path(
    M: Maze, p: Point2, q: Point2, path: Optional[list[Point2]] = None
) -> Optional[list[Point2]]:
    if not all(M.is_free(end) for end in [p, q]):
        raise ValueError("endpoints must be free")
    match path:
        case None:
            return maze_path(M, p, q, [p])
        case [*_, last] if last == q:
            return path
        case [*earlier, last]:
            for n in M.free_neighbors(last):
                if n not in earlier and (found := maze_path(M, p, q, [*path, n])):
                    return found
    return None


def dist(M: Maze, p: Point2, q: Point2) -> int:
    route = maze_path(M, p, q)
    return round(sum(abs(b - a) for a, b in zip(route, route[1:])))


def maze_detour_dist(M: Maze, p: Point2, q: Point2, x: Point2) -> int:
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze: list[str]) -> float:
    best = defaultdict(lambda: math.inf)
    heap = [(0.0, r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
    best[heap[0][1:]] = 0.0
    while heap:
        cost, r, c = heapq.heappop(heap)
        if maze[r][c] == "E":
            return cost
        if cost > best[r, c]:
            continue
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]) and maze[nr][nc] != "#":
                through = cost + math.hypot(dr, dc)
                if through < best[nr, nc]:
                    best[nr, nc] = through
                    heapq.heappush(heap, (through, nr, nc))
    return -1.0
