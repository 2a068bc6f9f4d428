"""Finding a maze that tells the solvers apart. On most mazes, several of them tie."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from grader.gallery.solvers import SOLVERS
from grader.mazes import grid
from grader.mazes.animation import Paint, Step
from grader.mazes.generators import carve
from grader.mazes.grid import Square

_LOOPS = 0.3  # the share of a perfect maze's inner walls that are opened


class Run(NamedTuple):
    steps: list[Step]
    route: int  # its length in steps, or -1 if the solver gave up
    explored: int  # squares
    visits: int  # the work done: a square counts each time


class Race(NamedTuple):
    rows: tuple[str, ...]
    start: Square
    end: Square
    runs: dict[str, Run]


def find_race(width: int, height: int, random: Random) -> Race:
    """Both sides must be odd, and within the limits in `sizes`, or the search may never end."""
    while True:
        free = _with_loops(width, height, random)
        # Both ends are by the outer wall, so that the wall follower arrives.
        start, end = ((x, random.randrange(1, height, 2)) for x in (1, width - 2))
        steps = {name: it.steps(free, start, end, random) for name, it in SOLVERS.items()}
        runs = {name: _run(steps.pop(name)) for name in ("a-star", "greedy")}
        if runs["greedy"].route == runs["a-star"].route:
            continue  # the commonest tie, and the cheapest to find
        runs |= {name: _run(it) for name, it in steps.items()}
        if _tells_apart(runs):
            return Race(grid.draw(free, width, height), start, end, runs)


def _with_loops(width: int, height: int, random: Random) -> set[Square]:
    free = carve("backtracker", width, height, random)
    doors = [(x, y) for y in range(1, height - 1) for x in range(1 + y % 2, width - 1, 2)]
    shut = [door for door in doors if door not in free]
    return free.union(random.sample(shut, round(len(shut) * _LOOPS)))


def _run(steps: Iterable[Step]) -> Run:
    steps = list(steps)
    visited = [(x, y) for x, y, paint in steps if paint is Paint.VISIT]
    route = sum(step.paint is Paint.ROUTE for step in steps) - 1
    return Run(steps, route, len(set(visited)), len(visited))


def _tells_apart(runs: dict[str, Run]) -> bool:
    mouse = runs["random-mouse"]
    # Where every step costs the same, Dijkstra is breadth-first search.
    explored = [run.explored for name, run in runs.items() if name != "dijkstra"]
    return (
        mouse.route > 0
        and len({run.route for run in runs.values()}) == 5  # three are always shortest
        and len(set(explored)) == len(explored)
        and runs["greedy"].explored < runs["a-star"].explored <= 0.8 * runs["dijkstra"].explored
        and all(mouse.visits >= 2 * run.visits for run in runs.values() if run is not mouse)
    )
