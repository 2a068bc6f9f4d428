"""Correct functions to use in place of a student's. This runs in their process."""

from typing import Any

from plane import Point2


def maze_path(M: Any, p: Any, q: Any, path: Any = None) -> list[Point2] | None:
    found, width = _places(M, p, q, path), len(M.grid[0]) + 1
    return [Point2(place % width, place // width) for place in found] if found else None


def dist(M: Any, p: Any, q: Any) -> int | None:
    found = _places(M, p, q, None)
    return len(found) - 1 if found else None


def _places(M: Any, p: Any, q: Any, path: Any) -> list[int] | None:
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p and q must be free squares")
    # A square is its place in one text, in which line ends and the padding are the outer wall.
    width = len(M.grid[0]) + 1
    text, free = "\n".join(map("".join, M.grid)) + "\n" * (width + 1), M.grid[p.y][p.x]
    *begun, here = [square.y * width + square.x for square in path or [p]]
    came_from, queue, end = dict.fromkeys((*begun, here), here), [here], q.y * width + q.x
    for place in queue:
        if place == end:
            back = [end]
            while back[-1] != here:
                back.append(came_from[back[-1]])
            return begun + back[::-1]
        for near in place - 1, place - width, place + 1, place + width:
            if text[near] == free and near not in came_from:
                came_from[near] = place
                queue.append(near)
    return None
