"""Putting cases to one function, and saying of each answer whether it is right."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import cache

from grader.assignment.model import Problem
from grader.mazes.kind import Case, Fault, Run, Unfit
from grader.mazes.puzzle import Puzzle
from grader.sandbox.limits import seconds_for
from grader.sandbox.observation import Died, Observation, OverBudget, Raised, Returned
from grader.sandbox.session import Call, Session, State, Target, Watch

ENOUGH_VALUES = 3  # a function that gives fewer different answers is doing nothing
_STRIKES = 2  # overruns and deaths, after which a rule's other cases are not run
_STRIKES_WHILE_IN_DOUBT = 8  # while it could still be taken for doing nothing
_MANY_STEPS, _SLOW_STRIKES = 600_000, 4  # an overrun of more steps, or of time, counts as several
_SKIM = 1 / 16
_UNCHARGED = ""  # where speed is no rule, a big case may overrun, but not be wrong


def is_costly(run: Run) -> bool:
    """Did it overrun in a way that takes seconds to repeat?"""
    return isinstance(run.seen.outcome, OverBudget) and run.seen.outcome.resource != "steps"


def _was_stopped(run: Run) -> bool:
    return isinstance(run.seen.outcome, OverBudget | Died)


def is_hopeless(runs: Sequence[Run]) -> bool:
    """Has it had to be stopped on each of the first few cases, which are the simplest?"""
    return all(map(_was_stopped, runs)) and len(runs) >= (2 if all(map(is_costly, runs)) else 3)


class Runner:
    def __init__(
        self, session: Session, problem: Problem, provided: tuple[str, ...], share: float = 1
    ) -> None:
        """`share` is how much of each budget to allow."""
        self._share, self.ask = share, cache(self._ask)
        self.session, self.problem, self.kind = session, problem, problem.kind
        self._target = Target(problem.names, provided)
        self._patience = 1  # for `ask`: how many more slow overruns to put up with
        self.run_fresh: set[Puzzle] = set()  # the big cases that `all` has run on their own
        self._speed_rule = problem.rule_for("speed")
        self.first_rule = next(iter(problem.rules))

    def all(self, cases: Sequence[Case], state: State) -> list[Run]:
        """Run the cases in order, leaving out the rest of a rule that keeps overrunning."""
        runs: list[Run] = []
        strikes: Counter[str] = Counter()
        while cases:
            # After an overrun the module is executed again, since it had no chance to tidy up.
            runs += (batch := self._skim(cases, state))
            cases, last = cases[len(batch) :], runs[-1]
            if is_hopeless(runs):
                break
            if _was_stopped(last):
                group = self._group(last.case)
                in_doubt = group == self.first_rule and self.count_values(runs) < ENOUGH_VALUES
                most = _STRIKES_WHILE_IN_DOUBT if in_doubt else _STRIKES
                is_slow = is_costly(last) or last.seen.steps > _MANY_STEPS
                strikes[group] += most if last.case.heavy else _SLOW_STRIKES if is_slow else 1
                if strikes[group] >= most:
                    cases = [case for case in cases if self._group(case) != group]
        return runs

    def alone(self, case: Case, watch: Watch = "") -> Run:
        return self._run([case], "fresh", watch)[0]

    def after(self, earlier: Sequence[Case], case: Case, state: State = "fresh-once") -> Run | None:
        runs = self._run([*earlier, case], state)
        return runs[-1] if len(runs) > len(earlier) else None

    def _ask(self, puzzle: Puzzle) -> Run | None:
        """One more question, for a diagnosis. Code that is slow to stop gets few."""
        try:
            run = self.alone(self.kind.case(puzzle)) if self._patience else None
        except Unfit:
            return None
        self._patience -= bool(run and is_costly(run))
        return run

    def charged(self, run: Run) -> str:
        """The rule that pays if this run is wrong."""
        return self._group(run.case) if isinstance(run.seen.outcome, OverBudget) else run.case.rule

    def count_values(self, runs: Sequence[Run]) -> int:
        """The different answers to the first rule's telling cases, up to enough."""
        values = set()
        for case, seen, _ in runs:
            if (
                case.rule == self.first_rule
                and case.is_telling
                and isinstance(seen.outcome, Returned)
            ):
                values.add(repr(self.kind.value(seen.outcome.value)))
                if len(values) == ENOUGH_VALUES:
                    break
        return len(values)

    def _group(self, case: Case) -> str:
        return (self._speed_rule or _UNCHARGED) if case.heavy else case.rule

    def _skim(self, cases: Sequence[Case], state: State) -> list[Run]:
        """Big cases first get a part of their budget, which is plenty for most code.

        The first to need more is given all of it in a fresh state, so that an overrun, which
        takes seconds, need not be repeated in order to be confirmed.
        """
        is_skimming = not self.run_fresh
        runs = self._run(cases, state, skim=is_skimming)
        last = runs[-1]
        if is_skimming and last.case.heavy and last.fault == Fault("steps"):
            self.run_fresh.add(last.case.puzzle)
            runs[-1] = self.alone(last.case)
        return runs

    def _run(
        self, cases: Sequence[Case], state: State, watch: Watch = "", skim: bool = False
    ) -> list[Run]:
        calls = [self._call(case, _SKIM if skim and case.heavy else 1) for case in cases]
        observed = self.session.run(self._target, calls, state, watch)
        return [
            Run(case, seen, self._fault(case, seen))
            for case, seen in zip(cases, observed, strict=False)
        ]

    def _call(self, case: Case, part: float) -> Call:
        # Kept on the case, since every student in the class is given the same ones.
        made: dict[tuple[float, float], Call] = vars(case).setdefault("calls", {})
        if not (call := made.get((self._share, part))):
            arguments, room = self.kind.arguments(case.puzzle), 4 * case.puzzle.area + 100
            steps, seconds = case.steps * self._share * part, seconds_for(case.steps) * self._share
            call = made[self._share, part] = Call(json.dumps(arguments), int(steps), seconds, room)
        return call

    def _fault(self, case: Case, seen: Observation) -> Fault | None:
        outcome = seen.outcome
        if isinstance(outcome, Returned):
            if case.raises:
                return Fault("no-error", f"It must raise {case.raises} here, not return.")
            return self.kind.compare(case, self.kind.value(outcome.value))
        if isinstance(outcome, Raised):
            return None if case.raises in outcome.bases else Fault(outcome.type)
        return Fault(outcome.resource if isinstance(outcome, OverBudget) else "died")
