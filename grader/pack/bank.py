"""Tiny answered cases, with which a kit explains a failure that it has no reference to shrink."""

import contextlib
from dataclasses import replace
from random import Random

from grader.assignment.exercise import Exercise
from grader.assignment.model import Assignment
from grader.cases import Case
from grader.judge import launcher_for
from grader.judge.oracle import Oracle
from grader.judge.shrink import SMALL_ENOUGH
from grader.mazes.edits import complexity
from grader.mazes.maze import InvalidMaze, Maze

_CASES, _EDITS = 1000, 6000


def with_banks(assignment: Assignment) -> Assignment:
    problems = []
    with launcher_for(assignment) as launcher:
        for exercise in assignment.problems:
            with Oracle(assignment, exercise, launcher) as oracle:
                bank = _bank(exercise, oracle) if exercise.reference else ()
            problems.append(replace(exercise, bank=bank))
    return replace(assignment, problems=tuple(problems))


def _bank(exercise: Exercise, oracle: Oracle) -> tuple[Case, ...]:
    """Random edits of the smallest public cases, and of what those edits gave."""
    random, family = Random(0), exercise.problem.mazes
    known = {case.maze for case in exercise.cases}
    starts = sorted({case.maze: 0 for case in exercise.cases if not case.hidden}, key=complexity)[
        :150
    ]
    most = max(SMALL_ENOUGH, 2 * starts[0].area) if starts else 0
    pool: list[Maze] = [maze for maze in starts if maze.area <= 4 * most]
    bank: list[Case] = []
    for _ in range(_EDITS if pool else 0):
        edits = list(family.simpler(parent := random.choice(pool)))
        cuts = [maze for maze in edits if maze.area < parent.area]
        with contextlib.suppress(InvalidMaze, IndexError):
            maze = random.choice(cuts if parent.area > most or random.random() < 0.3 else edits)
            exercise.promises.check(maze)
            if (case := oracle.case(maze)).maze not in known and case.rule in exercise.rules:
                known.add(case.maze)
                pool.append(case.maze)
                bank += [case] * (case.maze.area <= most and case.is_nontrivial)
        if len(bank) == _CASES:
            break
    return tuple(sorted(bank, key=lambda case: complexity(case.maze)))
