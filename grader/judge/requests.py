"""What a worker is asked, for one problem. Every student in a class is asked the same."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from grader import given
from grader.answers import Printed
from grader.assignment.exercise import Exercise
from grader.assignment.model import Assignment
from grader.cases import Case
from grader.languages import language_of
from grader.languages.base import Language
from grader.mazes.maze import Maze
from grader.problem.definition import Problem
from grader.problem.loader import blaming_the_file
from grader.sandbox.limits import seconds_for
from grader.sandbox.protocol import Call, PublicCalls, Target

FIRST_SHARE = 1 / 16  # of a large case's budget, which is plenty for most code
_MOST_ITEMS, _MOST_KEPT, _MOST_KEPT_WHOLE = 300_000, 20_000, 100
_kept: dict[tuple[object, str, str, Maze], str] = {}
# The calls for all of an exercise's cases. Each holds its exercise, so that the id stays its own.
_kept_whole: dict[object, tuple[Exercise, Sequence[Call]]] = {}


def target(exercise: Exercise, provided: tuple[str, ...], language: Language) -> Target:
    problem = exercise.problem
    return {
        "names": exercise.callees_in(language.id),
        "provided": provided,
        "provided_source": _provided_source(problem) if provided else "",
        "watched": {name: view.watch for name, view in problem.given.items() if view.watch},
        "changes": bool(exercise.rule_for("unchanged")),
        "looks": problem.wants("looked"),
        "records": problem.wants("calls", "reference_calls"),
        "goes_on": "memory-safe" in exercise.rules,
        "leaks": "no-leaks" in exercise.rules,
        "printed": isinstance(problem.answer, Printed),
    }


@cache
def _provided_source(problem: Problem) -> str:
    return problem.provided.read_text("utf-8") if problem.provided else ""


def public_calls(
    assignment: Assignment, language: Language, settings: Mapping[str, Any]
) -> PublicCalls:
    """For a warm process. Every run that is shown is a fork of that, so no case is hidden."""
    problems = []
    for exercise in assignment.problems:
        calls = Requests(exercise, language).calls(exercise.cases, 1, FIRST_SHARE, 1)
        public = [it for it, case in zip(calls, exercise.cases, strict=True) if not case.hidden]
        problems.append((target(exercise, (), language), public))
    return {"settings": settings, "problems": problems}


def written_calls(assignment: Assignment) -> list[list[str]]:
    """The arguments of each case of each problem, in its first language, for a cache to keep."""
    return [
        ["" if case.maze.is_huge else requests.call(case, 1, 1).arguments for case in it.cases]
        for it, requests in _in_the_first_language(assignment)
    ]


def remember_calls(assignment: Assignment, written: Sequence[Sequence[str]]) -> None:
    """From `written_calls`."""
    for (it, requests), calls in zip(_in_the_first_language(assignment), written, strict=True):
        _kept.update(zip(map(requests.key, it.cases), calls, strict=True))


def _in_the_first_language(assignment: Assignment) -> Iterator[tuple[Exercise, "Requests"]]:
    for exercise in assignment.problems:
        yield exercise, Requests(exercise, language_of((exercise.files or assignment.files)[0]))


class Requests:
    def __init__(self, exercise: Exercise, language: Language) -> None:
        self._exercise, self._problem, self._language = exercise, exercise.problem, language

    def call(self, case: Case, steps: float, time: float, salt: int = 0) -> Call:
        """`steps` and `time` are shares of its budget."""
        if not (arguments := _kept.get(key := self.key(case))):
            with blaming_the_file(self._exercise.path, self._problem.place):
                arguments = self._arguments(case.maze)
            if len(_kept) < _MOST_KEPT:
                _kept[key] = arguments
        budget = self.budget(case)
        seconds = seconds_for(budget) * time
        return Call(arguments, int(budget * steps), seconds, _room(case), salt)

    def calls(
        self, cases: Sequence[Case], steps: float, large_steps: float, time: float
    ) -> Sequence[Call]:
        """The large cases have a share of their own."""
        key = id(self._exercise), self._language.id, steps, large_steps, time
        if (is_whole := cases is self._exercise.cases) and key in _kept_whole:
            return _kept_whole[key][1]
        calls = [self.call(case, large_steps if case.is_large else steps, time) for case in cases]
        if is_whole:
            if len(_kept_whole) >= _MOST_KEPT_WHOLE:
                _kept_whole.clear()
            _kept_whole[key] = self._exercise, calls
        return calls

    def budget(self, case: Case) -> int:
        factor = self._exercise.budget_factors.get(self._language.id, 1)
        return int(case.steps * factor) + self._language.spare_steps

    def key(self, case: Case) -> tuple[object, str, str, Maze]:
        return self._problem, self._exercise.name, self._language.id, case.maze

    def _arguments(self, maze: Maze) -> str:
        inputs = self._problem.inputs(self._exercise.name, maze, self._language.id)
        watched = (name for name, view in self._problem.given.items() if view.watch)
        keys = {name: zlib.crc32(repr(inputs.call.parts[name]).encode()) for name in watched}
        arguments = {"call": self._language.write_call(inputs), "keys": keys}
        if inputs.stdin is not None:
            arguments["input"] = inputs.stdin
        if inputs.files:
            arguments["files"] = inputs.files
        if inputs.command_line:
            arguments["command_line"] = inputs.command_line
        return json.dumps(arguments)


def _room(case: Case) -> int:
    """How many items an answer may hold. A right one can outgrow the maze."""
    room, expected = 10 * case.maze.area + 1000, case.expected
    is_long = isinstance(expected, list) and len(expected) > case.maze.area
    if is_long or isinstance(expected, dict) or expected is None:
        room += 2 * len(str(expected)) if case.rule else _MOST_ITEMS
    return min(room, _MOST_ITEMS)


def squares_are_cells(exercise: Exercise, maze: Maze) -> bool:
    """Does the worker count squares in cells, as a maze with thin walls may be given?"""
    return maze.thin and not any(isinstance(view, given.Grid) for view in exercise.problem.views)
