"""Homework 5, type-checked."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from maze import Maze
    from plane import Point2

__all__ = ["maze_path"]


class Tile(Enum):
    CORN = "#"
    OPEN = "."
    START = "S"
    END = "E"


class Visit(NamedTuple):
    row: int
    col: int
    steps: int = 0


@dataclass(slots=True)
class Search:
    maze: Maze
    goal: Point2
    entered: set[tuple[int, int]] = field(default_factory=set)

    def run(self, route: list[Point2]) -> list[Point2] | None:
        match route:
            case [*_, last] if last == self.goal:
                return route
            case [*_, last]:
                for step in self.maze.free_neighbors(last):
                    if (key := (step.x, step.y)) not in self.entered:
                        self.entered.add(key)
                        if found := self.run([*route, step]):
                            return found
        return None


def maze_path(M: Maze, p: Point2, q: Point2, path: list[Point2] | None = None) -> list[Point2] | None:
    match M.is_free(p), M.is_free(q):
        case True, True:
            route = list(path or [p])
            return Search(M, q, {(s.x, s.y) for s in route}).run(route)
        case _:
            raise ValueError(f"{p=} or {q=} is a wall")


def dist(M: Maze, p: Point2, q: Point2) -> int:
    _, *steps = maze_path(M, p, q)
    return len(steps)


def maze_detour_dist(M: Maze, p: Point2, q: Point2, x: Point2) -> int:
    return dist(M, p=p, q=x) + dist(M, p=x, q=q) - dist(M, p=p, q=q)


def shortestWalk(maze: list[str]) -> int:
    tiles = {(r, c): Tile(ch) for r, row in enumerate(maze) for c, ch in enumerate(row)}
    visits = deque(Visit(*rc) for rc, tile in tiles.items() if tile is Tile.START)
    while visits:
        row, col, steps = visits.popleft()
        for rc in (row - 1, col), (row, col - 1), (row + 1, col), (row, col + 1):
            match tiles.pop(rc, Tile.CORN):
                case Tile.END:
                    return steps + 1
                case Tile.OPEN:
                    visits.append(Visit(*rc, steps + 1))
    return -1
