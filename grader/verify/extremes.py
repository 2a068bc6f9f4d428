"""Mazes at a problem's limits, which random ones never reach: the longest route, the most routes.

They are found by annealing over single squares. Hypothesis's `target` changes its choices blindly,
and stops far short of these.
"""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from grader.assignment.model import Problem
from grader.mazes import grid
from grader.mazes.grid import Square
from grader.mazes.kind import FAIR_WALKS, Case, Unfit
from grader.mazes.puzzle import Puzzle

_SQUARES_TRIED = 6_000_000  # for each measure: edits, times the area of the maze
_RESTARTS, _HEAT = 3, 3.0
Measure = Callable[[frozenset[Square], Square, Square], float]


def _longest(free: frozenset[Square], start: Square, end: Square) -> float:
    return grid.distances(free, start).get(end, -1)


def _most_routes(free: frozenset[Square], start: Square, end: Square) -> float:
    if max(grid.count_walks(free, at, FAIR_WALKS) for at in (start, end)) > FAIR_WALKS:
        return -1

    def routes(square: Square, left: frozenset[Square]) -> int:
        if square == end:
            return 1
        return sum(routes(near, left - {near}) for near in grid.neighbours(left, square))

    return 8 * math.log1p(routes(start, free - {start}))


def extremes(problem: Problem, random: Random) -> Iterator[Case]:
    """Each record on the way is a case too, since a cap in the code may be anywhere below."""
    cases = [case for case in problem.cases if len(case.puzzle.points) > 1 and not case.puzzle.path]
    for measure, effort in (_longest, 1), (_most_routes, 0.01):
        ranked = sorted(cases, key=lambda case: -_score(measure, case.puzzle))
        for case in ranked[:_RESTARTS]:
            edits = int(effort * _SQUARES_TRIED / _RESTARTS / case.puzzle.area)
            yield from _anneal(problem, case.puzzle, measure, edits, random)


def _score(measure: Measure, puzzle: Puzzle) -> float:
    start, end, *_ = puzzle.points.values()
    return measure(puzzle.free, start, end) if {start, end} <= puzzle.free else -1


def _anneal(
    problem: Problem, puzzle: Puzzle, measure: Measure, edits: int, random: Random
) -> Iterator[Case]:
    start, end, *_ = puzzle.points.values()
    # A wall that every maze of this size has is taken to be a promise, such as a border.
    sized = [c.puzzle for c in problem.cases if c.puzzle.area == puzzle.area]
    inner = {(x, y) for x in range(1, puzzle.width - 1) for y in range(1, puzzle.height - 1)}
    edges = (square for other in sized for square in other.free if puzzle.holds(square))
    squares = sorted(inner.union(edges).difference(puzzle.points.values()))
    around = [[s for s in squares if abs(s[0] - x) < 2 > abs(s[1] - y)] for x, y in squares]
    free, best = puzzle.free, (score := _score(measure, puzzle))
    for number in range(edits if squares else 0):
        edited = free.symmetric_difference(
            random.choices(random.choice(around), k=random.randint(1, 3))
        )
        heat = _HEAT * (1 - number / edits)
        if (new := measure(edited, start, end)) < score + heat * math.log(1 - random.random()):
            continue
        free, score = edited, new
        if score > best:
            best = score
            for kept in free, {*(grid.route(free, start, end) or ()), *puzzle.points.values()}:
                with contextlib.suppress(Unfit):
                    rows = grid.draw(kept, puzzle.width, puzzle.height)
                    case = problem.kind.case(replace(puzzle, rows=rows))
                    if case.rule in problem.rules:
                        yield case
                        break
