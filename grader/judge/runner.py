"""Putting cases to one function, in the order and state that each rule needs."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from grader.assignment.exercise import Exercise
from grader.cases import Case, Fault, Run
from grader.judge import requests
from grader.judge.verdict import Verdicts
from grader.languages.base import Language
from grader.mazes.maze import Maze
from grader.sandbox.limits import TRACE_SLOWDOWN
from grader.sandbox.observation import Died, Observation, OverBudget, Returned
from grader.sandbox.protocol import Call, State, Watch
from grader.sandbox.session import Session

ENOUGH_VALUES = 3  # a function that gives fewer different answers is doing nothing
_MOST_STOPS = 2  # overruns and deaths, after which a rule's other cases are not run
_MOST_STOPS_IN_DOUBT = 8  # while it could still be taken for doing nothing
_MANY_STEPS, _SLOW_STOP = 600_000, 4  # an overrun of more steps, or of time, counts as several
_UNCHARGED = ""  # where speed is no rule, a large case may overrun, but not be wrong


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
        self,
        session: Session,
        exercise: Exercise,
        provided: tuple[str, ...],
        language: Language,
        share: float = 1,
    ) -> None:
        """`share` is how much of each budget to allow."""
        self.session, self.exercise, self.problem = session, exercise, exercise.problem
        self.provided, self._language, self._share = provided, language, share
        self._target = requests.target(exercise, provided, language)
        self._requests = requests.Requests(exercise, language)
        self._verdicts = Verdicts(exercise, self._again)
        self.run_fresh: set[Maze] = set()  # slow cases that `all` has run with nothing before them
        self._large_share = requests.FIRST_SHARE
        self._speed_rule = exercise.rule_for("speed")
        self.first_rule = next(iter(exercise.rules))

    def all(self, cases: Sequence[Case], state: State) -> list[Run]:
        """Run the cases in order, leaving out the rest of a rule that keeps overrunning."""
        runs: list[Run] = []
        stops: Counter[str] = Counter()
        while cases:
            # After an overrun the module is executed again, since it had no chance to tidy up.
            runs += (batch := self._batch(cases, state))
            if runs[-1].ran_out_of_time and not any(run.ran_out_of_time for run in runs[:-1]):
                runs[-1] = self.alone(runs[-1].case)  # in case the machine was at fault
            cases, last = cases[len(batch) :], runs[-1]
            if is_hopeless(runs):
                break
            if _was_stopped(last):
                group = self._group(last.case)
                in_doubt = group == self.first_rule and self.count_values(runs) < ENOUGH_VALUES
                most = _MOST_STOPS_IN_DOUBT if in_doubt else _MOST_STOPS
                is_slow = is_costly(last) or last.seen.steps > _MANY_STEPS
                stops[group] += most if last.case.is_large else _SLOW_STOP if is_slow else 1
                if stops[group] >= most:
                    # A rule that has only large cases still gets its own chance.
                    tried = {run.case.rule for run in runs}
                    cases = [c for c in cases if self._group(c) != group or c.rule not in tried]
        return runs

    def write_ahead(self) -> None:
        """Write the first request's calls now, so that they are ready when their turn comes."""
        self._calls(self.exercise.cases, requests.FIRST_SHARE)

    def alone(self, case: Case, watch: Watch = "") -> Run:
        return self.run([case], "fresh", watch)[0]

    def without_stand_ins(self) -> "Runner":
        return Runner(self.session, self.exercise, (), self._language, self._share)

    def after(
        self,
        earlier: Sequence[Case],
        case: Case,
        state: State = "fresh-once",
        watch: Watch = "",
        resume_at: int | None = None,
    ) -> Run | None:
        runs = self.run([*earlier, case], state, watch, resume_at)
        return runs[-1] if len(runs) > len(earlier) else None

    def run(
        self,
        cases: Sequence[Case],
        state: State,
        watch: Watch = "",
        resume_at: int | None = None,
        large_share: float = 1,
    ) -> list[Run]:
        """As far as the first that overruns or dies."""
        calls = self._calls(cases, large_share, TRACE_SLOWDOWN if watch == "trace" else 1)
        with closing(self.session.each(self._target, calls, state, watch, resume_at)) as each:
            # A check that calls the code again must wait until the worker is free.
            observed = each if self._verdicts.depend_on_the_answer_alone else list(each)
            return [self._verdicts.of(c, seen) for seen, c in zip(observed, cases, strict=False)]

    def observe(self, cases: Sequence[Case], state: State) -> list[Run]:
        """The same, with no verdict."""
        observed = self.session.run(self._target, self._calls(cases), state)
        return [Run(case, seen, None) for case, seen in zip(cases, observed, strict=False)]

    def _calls(
        self, cases: Sequence[Case], large_share: float = 1, time: float = 1
    ) -> Sequence[Call]:
        share = self._share
        return self._requests.calls(cases, share, share * large_share, share * time)

    def charged(self, run: Run) -> str:
        """The rule that pays if this run is wrong."""
        return self._group(run.case) if isinstance(run.seen.outcome, OverBudget) else run.case.rule

    def count_values(self, runs: Sequence[Run]) -> int:
        """The different answers to the first rule's nontrivial cases, up to enough."""
        values = set()
        for case, seen, *_ in runs:
            is_counted = case.rule == self.first_rule and case.is_nontrivial
            if is_counted and isinstance(seen.outcome, Returned):
                values.add(repr(self.problem.answer.unwrapped(seen.outcome.value)))
                if len(values) == ENOUGH_VALUES:
                    break
        return len(values)

    def _group(self, case: Case) -> str:
        return (self._speed_rule or _UNCHARGED) if case.is_large else case.rule

    def _batch(self, cases: Sequence[Case], state: State) -> list[Run]:
        """Large cases first get a part of their budget.

        The first to need more is given all of it in a fresh state, so that an overrun, which
        takes seconds, need not be repeated in order to be confirmed.
        """
        runs = self.run(cases, state, large_share=self._large_share)
        last = runs[-1]
        if last.fault == Fault("steps"):
            if self._large_share < 1 and last.case.is_large:
                self._large_share, runs[-1] = 1, self.alone(last.case)
                self.run_fresh.add(last.case.maze)
            elif len(runs) == 1 and not self.session.may_have_demos:
                self.run_fresh.add(last.case.maze)
        return runs

    def _again(self, case: Case, maze: Maze) -> Observation:
        call = self._requests.call(replace(case, maze=maze), self._share, self._share, salt=1)
        return self.session.run(self._target, [call], "fresh")[0]
