"""Looking for the case that a suite lacks, and writing it as YAML."""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from grader.assignment.draw import Order, draw
from grader.assignment.model import Assignment, Problem
from grader.assignment.outline import Outline
from grader.intake.submission import Submission
from grader.judge import launcher_for, sit
from grader.judge.problem import Sitting, best_attempt
from grader.judge.runner import Runner
from grader.mazes.kind import Case, Kind
from grader.mazes.recipe import Recipe
from grader.validate import answered, reference_for
from grader.verify.extremes import extremes
from grader.verify.known import Known

_FIELDS = (
    Recipe("scatter", (1, 7), 800, (0.05, 0.4)),
    Recipe("scatter", (6, 12), 800, (0.15, 0.35)),
    Recipe("scatter", (12, 20), 600, (0.0, 0.35)),
    Recipe("backtracker", (9, 19), 300, loops=10),
)
_MAZES = (
    Recipe("scatter", (1, 5), 500, (0.1, 0.45)),
    Recipe("prim", (3, 11), 400),
    Recipe("prim", (5, 9), 300, loops=2, blocks=2),
    Recipe("backtracker", (11, 21), 200),
)


class Search:
    def __init__(self, outline: Outline, assignment: Assignment) -> None:
        self._outline, self._assignment = outline, assignment
        self._drawn: dict[tuple[str, Recipe | None], tuple[Case, ...]] = {}

    def missing_cases(self, known: Known, escaped: list[str]) -> tuple[Problem, list[Case]] | None:
        """Cases on which it fails one of the escaped rules, or any rule if none is named."""
        for problem in (p for p in self._assignment.problems if p.name in known.problems):
            rules = [r for r in problem.rules if not escaped or f"{problem.name}/{r}" in escaped]
            path, code = reference_for(self._outline, self._assignment, problem)
            with self._sit(known.submission) as sitting, self._sit(code) as reference:
                answer = partial(
                    answered, Runner(reference.session, problem, problem.provided), path
                )
                if rules and (cases := self._search(sitting, problem, rules, answer)):
                    return problem, cases
        return None

    def _search(
        self,
        sitting: Sitting,
        problem: Problem,
        rules: list[str],
        answer: Callable[[Sequence[Case]], tuple[Case, ...]],
    ) -> list[Case]:
        kind = problem.kind
        for cases in self._rounds(problem):
            cases = cases if kind.has_oracle else answer(cases)
            attempt = best_attempt(sitting, replace(problem, cases=cases))
            if finding := next(
                (f for rule in rules if (f := attempt.findings[rule]).failures), None
            ):
                if finding.role == "repeatable":
                    return [*finding.earlier[-1:], finding.failures[0].case]
                explainer = sitting.explainer(attempt.runner)
                if not kind.has_oracle:
                    explainer.oracle = lambda puzzle: answer([kind.case(puzzle)])[0]
                return [explainer.smallest_failure(finding).case]
        return []

    @contextlib.contextmanager
    def _sit(self, code: Submission) -> Iterator[Sitting]:
        assignment = self._assignment
        with launcher_for(assignment) as launcher, sit(code, assignment, launcher) as sitting:
            yield sitting

    def _rounds(self, problem: Problem) -> Iterator[tuple[Case, ...]]:
        recipes = _MAZES if problem.kind.needs_library else _FIELDS
        for recipe in (*recipes, None):
            if (problem.name, recipe) not in self._drawn:
                seed = f"search {self._assignment.seed} {recipe}"
                if recipe:
                    ((cases,),) = draw([Order(replace(problem, cases=()), (recipe,), seed)])
                else:
                    cases = tuple(extremes(problem, Random(seed)))
                in_order = sorted(cases, key=lambda case: (case.heavy, case.puzzle.area))
                self._drawn[problem.name, recipe] = tuple(in_order)
            if self._drawn[problem.name, recipe]:
                yield self._drawn[problem.name, recipe]


def as_yaml(case: Case, kind: Kind, name: str) -> list[str]:
    puzzle = case.puzzle
    # A letter can be drawn only on a free square of its own.
    drawn = {
        at: letter for letter in kind.letters[::-1] if (at := puzzle.points[letter]) in puzzle.free
    }
    lines = [f"- name: {json.dumps(name)}", "  maze: |"]
    lines += [f"    {row}" for row in puzzle.lettered(list(drawn.values()))]
    lines += [f"  {n}: {list(at)}" for n, at in puzzle.points.items() if n not in drawn.values()]
    if puzzle.path:
        lines.append(f"  path: {json.dumps(puzzle.path)}")
    if case.raises:
        lines.append(f"  raises: {case.raises}")
    elif isinstance(case.expected, int):
        lines.append(f"  expected: {json.dumps(case.expected)}")
    return lines
