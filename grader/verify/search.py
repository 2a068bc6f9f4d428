"""Looking for the case that a suite lacks, and writing it as YAML."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace

from grader.assignment.build import is_used
from grader.assignment.draw import Order, draw
from grader.assignment.model import Assignment, Problem
from grader.assignment.outline import Outline
from grader.judge import launcher_for, sit
from grader.judge.problem import best_attempt
from grader.judge.runner import Runner
from grader.mazes.kind import Case, Kind
from grader.mazes.recipe import Recipe
from grader.validate import answered, reference_for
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
        self._drawn: dict[tuple[str, Recipe], tuple[Case, ...]] = {}

    def missing_cases(self, known: Known, escaped: list[str]) -> tuple[Problem, list[Case]] | None:
        """Cases on which it fails one of the escaped rules, or any rule if none is named."""
        assignment = replace(self._assignment, show_hidden=True)
        for problem in (p for p in assignment.problems if p.name in known.problems):
            with contextlib.ExitStack() as stack:
                sitting = stack.enter_context(
                    sit(known.submission, assignment, stack.enter_context(launcher_for(assignment)))
                )
                path, code = reference_for(self._outline, assignment, problem)
                source = stack.enter_context(
                    sit(code, assignment, stack.enter_context(launcher_for(assignment)))
                )
                reference = Runner(source.session, problem, problem.provided)
                for cases in self._rounds(problem):
                    if not problem.kind.has_oracle:
                        cases = answered(reference, cases, path)
                    attempt = best_attempt(sitting, replace(problem, cases=cases))
                    explainer = sitting.explainer(attempt.runner)
                    explainer.oracle = explainer.oracle or (
                        lambda puzzle, r=reference, at=path: answered(r, [r.kind.case(puzzle)], at)[
                            0
                        ]  # type: ignore[misc]
                    )
                    for rule, finding in attempt.findings.items():
                        if finding.failures and (
                            not escaped or f"{problem.name}/{rule}" in escaped
                        ):
                            if finding.role == "repeatable":
                                return problem, [*finding.earlier[-1:], finding.failures[0].case]
                            return problem, [explainer.smallest_failure(finding).case]
        return None

    def _rounds(self, problem: Problem) -> Iterator[tuple[Case, ...]]:
        for number, recipe in enumerate(_FIELDS if "S" in problem.kind.letters else _MAZES):
            if (problem.name, recipe) not in self._drawn:
                order = Order(
                    replace(problem, cases=()), recipe, f"search {self._assignment.seed} {number}"
                )
                cases = sorted(draw([order])[0], key=lambda case: (case.heavy, case.puzzle.area))
                self._drawn[problem.name, recipe] = tuple(c for c in cases if is_used(c, problem))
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
