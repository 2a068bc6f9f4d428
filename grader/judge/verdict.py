"""Saying of one observed call whether it is right."""

from collections.abc import Callable
from typing import Any

from grader.assignment.exercise import Exercise
from grader.cases import Case, Fault, Run, Wrong, beaten_by
from grader.judge import wording
from grader.judge.requests import squares_are_cells
from grader.mazes.maze import Maze
from grader.problem.loader import blaming_the_file
from grader.sandbox.observation import Observation, OverBudget, Raised, Returned

Again = Callable[[Case, Maze], Observation]


class Verdicts:
    def __init__(self, exercise: Exercise, again: Again) -> None:
        self._exercise, self._again = exercise, again
        self._problem = problem = exercise.problem
        self._answer = problem.answer
        rules = ((name, problem.all_rules[name]) for name in exercise.rules)
        self._own_checks = {name: rule.hook for name, rule in rules if rule.role == "check"}

    def of(self, case: Case, seen: Observation) -> Run:
        outcome = seen.outcome
        if isinstance(outcome, Raised):
            is_right = case.raises and case.raises in (outcome.type, *outcome.bases)
            return Run(case, seen, None if is_right else Fault(outcome.type))
        if not isinstance(outcome, Returned):
            return Run(
                case, seen, Fault(outcome.resource if isinstance(outcome, OverBudget) else "died")
            )
        if not case.rule:  # a student's own maze, to which no answer is known
            return Run(case, seen, None)
        if case.raises and case.raises != self._answer.error_if_none:
            return Run(
                case, seen, Fault("no-error", f"It must raise {case.raises} here, not return.")
            )
        try:
            return self._checked(case, seen, outcome.value)
        except (Exception, SystemExit):
            with blaming_the_file(self._exercise.path, self._problem.place):
                raise

    def _checked(self, case: Case, seen: Observation, value: object) -> Run:
        answer, maze, beats = self._answer, case.maze, []
        try:
            got, expected = answer.read(answer.unwrapped(value), maze), answer.load(case.expected)
            beats.append(beaten_by(answer.check, maze, got, expected))
            if self._problem.checks or self._own_checks:
                facts = self._facts(case, seen, got, expected)
            beats += [beaten_by(_run, check, facts) for check in self._problem.checks]
        except Wrong as wrong:
            if case.raises:
                return Run(
                    case, seen, Fault("no-error", f"It must raise {case.raises} here, not return.")
                )
            return Run(case, seen, wrong.fault)
        broken = {}
        for rule, own in self._own_checks.items():
            try:
                beats.append(beaten_by(_run, own, facts))
            except Wrong as wrong:
                broken[rule] = wrong.fault
        return Run(case, seen, None, broken, max(beats))

    def _facts(self, case: Case, seen: Observation, got: Any, expected: Any) -> dict[str, Any]:
        def again(**values: Any) -> Any:
            """The student's answer to the same maze once more, with any of its values changed."""
            outcome = self._again(case, maze := case.maze.with_values(**values)).outcome
            if not isinstance(outcome, Returned):
                raise Wrong(f"Called again, it {wording.what_happened(outcome, case.steps)}.")
            return self._answer.read(self._answer.unwrapped(outcome.value), maze)

        looked = list(seen.looked)
        if looked and squares_are_cells(self._exercise, case.maze):
            looked = [(2 * x + 1, 2 * y + 1) for x, y in looked]
        looked = list(filter(case.maze.holds, looked))
        return {
            "maze": case.maze,
            "got": got,
            "expected": expected,
            "looked": looked,
            "again": again,
        }


def _run(check: Any, facts: dict[str, Any]) -> None:
    """A check that returns False was meant to fail, and must not pass in silence."""
    if check(facts) is False:
        name = check.function.__name__
        raise Wrong(f"It does not pass the check {name}.", kind=name)
