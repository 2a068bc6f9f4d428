"""Saying of one observed call whether it is right."""

import itertools
from collections.abc import Callable, Mapping
from typing import Any, cast

from grader.assignment.exercise import Exercise
from grader.cases import Case, Fault, Run, Wrong, beaten_by, is_raised_as_asked
from grader.judge.consistency import Consistency
from grader.judge.requests import squares_are_cells
from grader.mazes.maze import Maze
from grader.problem.loader import blaming_the_file
from grader.report import wording
from grader.sandbox.observation import Observation, OverBudget, Raised, Returned, read_calls

Again = Callable[[Case, Maze], Observation]

_OF_AN_ANSWER = {"maze", "got", "expected"}
_MOST_KEPT, _LONGEST_KEPT = 20_000, 4000
# Most of a class gives the same answers. Each verdict holds its case, so that the id stays its own.
_kept: dict[object, tuple[Case, Fault | None, Mapping[str, Fault], str]] = {}


class Verdicts:
    def __init__(self, exercise: Exercise, again: Again) -> None:
        self._exercise, self._again = exercise, again
        self._problem = problem = exercise.problem
        self._answer = problem.answer
        rules = ((name, exercise.rule(name)) for name in exercise.rules)
        self._own_checks = {name: rule.hook for name, rule in rules if rule.role == "check"}
        self._consistency = Consistency(exercise) if exercise.file else None
        self._checks_in_use = problem, *self._own_checks
        hooks = filter(None, (*problem.checks, *self._own_checks.values()))
        self.depend_on_the_answer_alone = all(_OF_AN_ANSWER.issuperset(it.wants) for it in hooks)

    def of(self, case: Case, seen: Observation) -> Run:
        outcome = seen.outcome
        if isinstance(outcome, Raised):
            is_right = case.raises and is_raised_as_asked(outcome, case.raises)
            return Run(case, seen, None if is_right else Fault(outcome.type))
        if not isinstance(outcome, Returned):
            return Run(
                case, seen, Fault(outcome.resource if isinstance(outcome, OverBudget) else "died")
            )
        if not case.rule:  # a student's own maze, to which no answer is known
            return Run(case, seen, None)
        if case.raises and case.raises != self._answer.error_if_none:
            return _not_raised(case, seen)
        if not (seen.answer_key and self.depend_on_the_answer_alone):
            return self._of_answer(case, seen, outcome.value)
        key = self._checks_in_use, id(case), seen.answer_key
        if kept := _kept.get(key):
            return Run(case, seen, *kept[1:])
        run = self._of_answer(case, seen, outcome.value)
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        if len(seen.answer_key) <= _LONGEST_KEPT:
            _kept[key] = case, run.fault, run.broken, run.beats_reference
        return run

    def _of_answer(self, case: Case, seen: Observation, value: object) -> Run:
        try:
            if self._consistency:
                return self._confirmed(case, seen, value, self._consistency)
            return self._checked(case, seen, value, self._again)[0]
        except (Exception, SystemExit):
            with blaming_the_file(self._exercise.path, self._problem.place):
                raise

    def _confirmed(
        self, case: Case, seen: Observation, value: object, consistency: Consistency
    ) -> Run:
        """A repeat meets the same answers, even if the student's code or the check changes them."""
        import pickle  # which the built-in problems do without

        saved = pickle.dumps(value)
        later: dict[tuple[int, Maze], bytes] = {}

        def checked() -> tuple[Run, bool]:
            calls = itertools.count()

            def again(case: Case, maze: Maze) -> Observation:
                if (key := (next(calls), maze)) not in later:
                    later[key] = pickle.dumps(self._again(case, maze))
                return cast(Observation, pickle.loads(later[key]))

            return self._checked(case, seen, pickle.loads(saved), again)

        run, is_as_expected = checked()
        consistency.confirm(run, is_as_expected, lambda: checked()[0])
        return run

    def _checked(
        self, case: Case, seen: Observation, value: object, again: Again
    ) -> tuple[Run, bool]:
        """With whether the answer is the reference's own."""
        answer, maze, beats = self._answer, case.maze, []
        try:
            got, expected = answer.read(answer.unwrapped(value), maze), answer.load(case.expected)
            beats.append(beaten_by(answer.check, maze, got, expected))
            if self._problem.checks or self._own_checks:
                facts = self._facts(case, seen, got, expected, again)
            beats += [beaten_by(_run, check, facts) for check in self._problem.checks]
        except Wrong as wrong:
            if case.raises:
                return _not_raised(case, seen), False
            return Run(case, seen, wrong.fault), False
        broken = {}
        for rule, own in self._own_checks.items():
            try:
                beats.append(beaten_by(_run, own, facts))
            except Wrong as wrong:
                broken[rule] = wrong.fault
        return Run(case, seen, None, broken, max(beats)), got == expected

    def _facts(
        self, case: Case, seen: Observation, got: Any, expected: Any, call_again: Again
    ) -> dict[str, Any]:
        def again(**values: Any) -> Any:
            """The student's answer to the same maze once more, with any of its values changed."""
            outcome = call_again(case, maze := case.maze.with_values(**values)).outcome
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
            "seen": seen,
            "calls": list(seen.calls),
            "reference_calls": list(read_calls(case.calls)),
        }


def _not_raised(case: Case, seen: Observation) -> Run:
    return Run(case, seen, Fault("no-error", f"It must raise {case.raises} here, not return."))


def _run(check: Any, facts: dict[str, Any]) -> None:
    """A check that returns False was meant to fail, and must not pass in silence."""
    if check(facts) is False:
        name = check.function.__name__
        raise Wrong(f"It does not pass the check {name}.", kind=name)
