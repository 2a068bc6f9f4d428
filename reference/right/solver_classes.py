"""Homework 5, organised as objects."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass


class WallError(ValueError):
    """An end of the path is a wall."""


class Explorer:
    def __init__(self, M, target, trail):
        self.M = M
        self.target = target
        self.trail = list(trail)

    @property
    def position(self):
        return self.trail[-1]

    def explore(self) -> bool:
        if self.position == self.target:
            return True
        for square in self.M.free_neighbors(self.position):
            if square in self.trail:
                continue
            self.trail.append(square)
            if self.explore():
                return True
            del self.trail[-1]
        return False


@dataclass(frozen=True)
class Cell:
    row: int
    col: int

    def touching(self) -> list[Cell]:
        r, c = self.row, self.col
        return [Cell(r - 1, c), Cell(r + 1, c), Cell(r, c - 1), Cell(r, c + 1)]


class Field:
    def __init__(self, rows):
        self.letters = {Cell(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row)}

    def __getitem__(self, cell):
        return self.letters.get(cell, "#")

    def find(self, letter):
        return next(cell for cell, ch in self.letters.items() if ch == letter)

    def distances_from(self, origin):
        known = {origin: 0}
        pending = deque([origin])
        while pending:
            cell = pending.popleft()
            for other in cell.touching():
                if self[other] != "#" and other not in known:
                    known[other] = known[cell] + 1
                    pending.append(other)
        return known


def maze_path(M, p, q, path=None):
    for end in p, q:
        if M.is_blocked(end):
            raise WallError(end)
    explorer = Explorer(M, q, path or [p])
    return explorer.trail if explorer.explore() else None


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)


def shortestWalk(maze):
    field = Field(maze)
    return field.distances_from(field.find("S")).get(field.find("E"), -1)
