"""Deciding each rule of one problem. This is where "one fault costs one rule" is kept."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.cases import Case, Fault, Role, Run
from grader.errors import GraderBroke
from grader.immutable import immutable
from grader.judge.no_search import is_no_search
from grader.judge.runner import ENOUGH_VALUES, Runner, is_costly, is_hopeless
from grader.sandbox.observation import Died, Outcome, OverBudget
from grader.sandbox.protocol import Cause

_DEEPER = 5  # calls: more than any token recursion or chain of helpers adds
_FAILURES_TRIED, _EARLIER_TRIED = 4, 100


@immutable
class Finding:
    passed: bool | None
    cases: int = 0
    failures: Sequence[Run] = ()
    role: Role = "answer"  # what sort of failure these are
    earlier: Sequence[Case] = ()  # the calls that must come first; none if the file's own do
    skipped: str = ""  # why this rule or the others were not tested: see report/wording.py
    does_nothing: bool = False
    rule: str = ""


class Witness(NamedTuple):
    earlier: Sequence[Case]
    run: Run


def find(runner: Runner, confirmed: Sequence[Run] = ()) -> tuple[dict[str, Finding], list[Run]]:
    """The finding for each rule, and the runs that they rest on.

    `confirmed` are an earlier attempt's. The same outcomes need no second test in a fresh state.
    """
    exercise = runner.exercise
    runs = runner.all(exercise.cases, "imported")
    is_known = confirmed and _outcomes(runs) == _outcomes(confirmed)
    order_dependent = [] if is_known else _right_when_fresh(runner, runs)
    if witness := _witness(runner, runs, order_dependent):
        runner.session.restart()
        runs = runner.all(exercise.cases, "fresh")
    elif any(
        runs[at].seen.outcome == Died(Cause.KILLED) for at in order_dependent
    ):  # by someone else, it seems
        runner.session.restart()
        runs = runner.all(exercise.cases, "imported")
    findings = {rule: _judge(rule, runner, runs) for rule in exercise.rules}
    if _does_nothing(runner, runs):
        return _with_the_rest_skipped(findings, runner.first_rule, runs), runs
    if witness:
        charged = exercise.rule_for("repeatable") or runner.charged(witness.run)
        if findings[charged].passed:
            failures = [witness.run] * len(order_dependent)
            findings[charged] = Finding(False, len(runs), failures, "repeatable", witness.earlier)
    if recursive := exercise.rule_for("recursive"):
        findings[recursive] = _recursion(runner)
    return findings, runs


def _outcomes(runs: Sequence[Run]) -> list[Outcome]:
    return [run.seen.outcome for run in runs]


def _with_the_rest_skipped(
    findings: dict[str, Finding], first: str, runs: list[Run]
) -> dict[str, Finding]:
    wrong = [run for run in runs if run.fault and run.case.rule == first]
    wrong = wrong or [run for run in runs if run.fault]  # it was given up before any such case
    failed = replace(findings[first], passed=False, failures=wrong, does_nothing=True)
    if len(findings) > 1:
        failed = replace(failed, skipped="others-wait")
    return {**dict.fromkeys(findings, Finding(None)), first: failed}


def _judge(rule: str, runner: Runner, runs: list[Run]) -> Finding:
    role = runner.exercise.rule(rule).role
    if role == "check":
        return _judge_check(rule, runner, runs)
    if role == "unchanged":
        failures = [run for run in runs if run.seen.change]
    else:
        failures = [run for run in runs if run.fault and runner.charged(run) == rule]
    if role == "answer":
        runs = [run for run in runs if run.case.rule == rule]
        if runs and not failures and all(run.fault for run in runs):  # all large, all overran
            return Finding(None, skipped="unfinished")
    elif role == "speed":
        runs = [run for run in runs if run.case.is_large]
    return Finding(not failures, len(runs), failures, role, rule=rule)


def _judge_check(rule: str, runner: Runner, runs: list[Run]) -> Finding:
    right = [run for run in runs if not (run.fault or run.case.raises)]
    if not any(run.case.is_nontrivial and run.case.rule == runner.first_rule for run in right):
        return Finding(None, skipped="no-right-answers")
    failures = [run for run in right if rule in run.broken]
    return Finding(not failures, len(right), failures, "check", rule=rule)


def _does_nothing(runner: Runner, runs: list[Run]) -> bool:
    if is_hopeless(runs):
        return True
    if not any(run.fault and runner.charged(run) == runner.first_rule for run in runs):
        return False
    cases = (c for c in runner.exercise.cases if c.rule == runner.first_rule and c.is_nontrivial)
    # A yes-or-no question has only two answers.
    enough = min(ENOUGH_VALUES, len({repr(case.expected) for case in cases}))
    return runner.count_values(runs) < enough or is_no_search(runs)


def _right_when_fresh(runner: Runner, runs: list[Run]) -> list[int]:
    """The places of the failures that pass when nothing came before them."""
    # Overruns are slow to repeat. If one comes from a memory, every case is run again anyway.
    faulty = [run for run in runs if run.fault]
    overruns = [run for run in faulty if isinstance(run.seen.outcome, OverBudget)]
    overruns.sort(key=lambda run: run.case.steps)
    quickest = {runner.charged(run): run for run in reversed(overruns) if not is_costly(run)}
    wrong = [run for run in faulty if not isinstance(run.seen.outcome, OverBudget)]
    again = (run.case for run in (*wrong, *quickest.values()))
    failed = {case.maze: case for case in again if case.maze not in runner.run_fresh}
    if not failed or runner.session.is_supervised:
        return []
    runner.session.restart()
    right = {run.case.maze for run in runner.all(list(failed.values()), "fresh") if not run.fault}
    return [n for n, run in enumerate(runs) if run.fault and run.case.maze in right]


def _witness(runner: Runner, runs: list[Run], order_dependent: list[int]) -> Witness | None:
    """Calls that bring a failure back. Without any, it was chance and not a memory."""

    def replay(earlier: Sequence[Case], at: int, with_demos: bool = False) -> Witness | None:
        run = runner.after(earlier, runs[at].case, "imported" if with_demos else "fresh-once")
        return Witness(earlier, run) if run and run.fault else None

    ranked = sorted(
        order_dependent, key=lambda n: (runs[n].case.hidden, not runs[n].case.is_nontrivial, n)
    )
    for at in ranked[:_FAILURES_TRIED]:
        before = [run.case for run in runs[:at] if not is_costly(run) and run.seen.steps < 20_000]
        small_first = sorted(before[-_EARLIER_TRIED:], key=lambda c: (c.hidden, c.maze.area))
        for earlier in runs[at].case, *small_first:
            if witness := replay([earlier], at):
                return witness
    for at in order_dependent[:1]:
        history = [
            run.case for run in runs[:at] if not is_costly(run) and run.seen.steps < run.case.steps
        ]
        return replay([], at, with_demos=True) or replay(history, at, with_demos=True)
    return None


def _recursion(runner: Runner) -> Finding:
    runs: list[Run] = []
    depths: list[int] = []
    for probe in runner.exercise.probes:
        runs.append(run := runner.alone(probe, "depth"))
        if run.fault:
            return Finding(None, skipped="wrong-on-probe")
        if run.seen.depth is None:
            raise GraderBroke("the depth of this code's calls could not be measured")
        depths.append(run.seen.depth)
        if depths[-1] >= depths[0] + _DEEPER:
            return Finding(True, len(runs))
    short, longer = runs[:2]
    fault = Fault(
        "shallow",
        f"In a maze of {len(short.case.maze.free)} free squares your calls went {short.seen.depth} "
        f"deep, and in this one of {len(longer.case.maze.free)} just {longer.seen.depth} deep.",
    )
    return Finding(False, len(runs), [longer._replace(fault=fault)], "recursive")
