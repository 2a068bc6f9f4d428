"""Correct functions to use in place of a student's. This runs in their process."""

from functools import lru_cache
from typing import Any

from plane import Point2

Square = tuple[int, int]


def maze_path(M: Any, p: Any, q: Any, path: Any = None) -> list[Point2] | None:
    found = _squares(M, p, q, path)
    return [Point2(x, y) for x, y in found] if found else None


def dist(M: Any, p: Any, q: Any) -> int | None:
    found = _squares(M, p, q, None)
    return len(found) - 1 if found else None


def _squares(M: Any, p: Any, q: Any, path: Any) -> list[Square] | None:
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free squares")
    *begun, here = [(square.x, square.y) for square in path or [p]]
    free, end = _free(tuple(map("".join, M.grid)), M.grid[p.y][p.x]), (q.x, q.y)
    came_from, queue = dict.fromkeys((*begun, here), here), [here]
    for x, y in queue:
        if (x, y) == end:
            back = [end]
            while back[-1] != here:
                back.append(came_from[back[-1]])
            return begun + back[::-1]
        for near in (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1):
            if near in free and near not in came_from:
                came_from[near] = x, y
                queue.append(near)
    return None


@lru_cache(maxsize=1)
def _free(rows: tuple[str, ...], free: str) -> set[Square]:
    return {(x, y) for y, row in enumerate(rows) for x, square in enumerate(row) if square == free}
