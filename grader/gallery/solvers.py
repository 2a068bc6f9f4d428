"""Seven ways through a maze, step by step. Each ends by painting its route, if it found one."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from collections.abc import Set as Squares
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from grader.mazes import grid
from grader.mazes.animation import Paint, Step
from grader.mazes.grid import Square

MOUSE_STEPS = 20_000


class Solver(NamedTuple):
    title: str
    how: str
    steps: Callable[[Squares[Square], Square, Square, Random], Iterator[Step]]


def _search(
    priority: Callable[[int, int, int], tuple[int, ...]],
    free: Squares[Square],
    start: Square,
    end: Square,
    random: Random,
) -> Iterator[Step]:
    """Five solvers differ only in which waiting square they take next.

    `priority` is given the steps so far, the steps still to go if there were no walls, and when
    the square was noticed.
    """
    clock = count()
    waiting = [(priority(0, 0, next(clock)), 0, start, start)]
    came_from: dict[Square, Square] = {}
    while waiting:
        _, steps, square, before = heapq.heappop(waiting)
        if square in came_from:
            continue
        came_from[square] = before
        yield Step(*square, Paint.VISIT)
        if square == end:
            back = [end]
            while back[-1] != start:
                back.append(came_from[back[-1]])
            yield from (Step(*square, Paint.ROUTE) for square in reversed(back))
            return
        around = grid.neighbours(free, square)
        random.shuffle(around)  # a fixed order would lead depth-first search straight to one side
        for near in around:
            if near not in came_from:
                turn = priority(steps + 1, grid.apart(near, end), next(clock))
                heapq.heappush(waiting, (turn, steps + 1, near, square))
                yield Step(*near, Paint.NOTICE)


def _wander(squares: Iterable[Square], end: Square) -> Iterator[Step]:
    """A walker's route is its walk with the loops rubbed out."""
    trail: dict[Square, None] = {}  # in order like a list, but quick to look in
    for square in squares:
        while square in trail:
            trail.popitem()
        trail[square] = None
        yield Step(*square, Paint.VISIT)
        if square == end:
            yield from (Step(*square, Paint.ROUTE) for square in trail)
            return


def wall_follower(
    free: Squares[Square], start: Square, end: Square, random: Random
) -> Iterator[Step]:
    def squares() -> Iterator[Square]:
        (x, y), (dx, dy) = start, (1, 0)
        been = set()
        while (x, y, dx, dy) not in been:  # else it is going round an island
            been.add((x, y, dx, dy))
            yield x, y
            right_first = (-dy, dx), (dx, dy), (dy, -dx), (-dx, -dy)
            dx, dy = next(((a, b) for a, b in right_first if (x + a, y + b) in free), (0, 0))
            x, y = x + dx, y + dy

    return _wander(squares(), end)


def random_mouse(
    free: Squares[Square], start: Square, end: Square, random: Random
) -> Iterator[Step]:
    def squares() -> Iterator[Square]:
        before = here = start
        for _ in range(MOUSE_STEPS):
            yield here
            onward = [square for square in grid.neighbours(free, here) if square != before]
            before, here = here, random.choice(onward or [before])

    return _wander(squares(), end)


SOLVERS = {
    "breadth-first": Solver(
        "Breadth-first",
        "Takes squares in the order that it noticed them, so it spreads in rings. Always shortest.",
        partial(_search, lambda gone, to_go, when: (when,)),
    ),
    "depth-first": Solver(
        "Depth-first",
        "Takes the square that it noticed last, so it follows each corridor to its end.",
        partial(_search, lambda gone, to_go, when: (-when,)),
    ),
    "a-star": Solver(
        "A*",
        "Takes the square with the least sum of steps so far and steps to go. Always shortest.",
        partial(_search, lambda gone, to_go, when: (gone + to_go, to_go)),
    ),
    "wall-follower": Solver(
        "Wall follower",
        "Keeps its right hand on the wall. It is sure to get there only if the maze has no loops, "
        "or both ends are on the outer wall.",
        wall_follower,
    ),
    "dijkstra": Solver(
        "Dijkstra",
        "Takes the square that is cheapest to reach. Always shortest. Here every step costs 1, "
        "so only ties set it apart from breadth-first.",
        partial(_search, lambda gone, to_go, when: (gone,)),
    ),
    "greedy": Solver(
        "Greedy best-first",
        "Takes the square that looks nearest the end, however far it has come to get there.",
        partial(_search, lambda gone, to_go, when: (to_go,)),
    ),
    "random-mouse": Solver(
        "Random mouse",
        "Turns at random at every fork and remembers nothing, so it visits the same squares "
        "again and again.",
        random_mouse,
    ),
}
