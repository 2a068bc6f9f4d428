"""Marking one problem: its findings, their diagnoses, and the points."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from grader.assignment.exercise import Exercise
from grader.cases import Run
from grader.immutable import immutable
from grader.intake.submission import Submission
from grader.judge.diagnosis import asker, diagnose
from grader.judge.findings import Finding, find
from grader.judge.loaded import LoadedSubmission
from grader.judge.runner import Runner, is_hopeless
from grader.mistakes import general
from grader.mistakes.evidence import Evidence, Mistake
from grader.results import ProblemResult, Remark, RuleResult, add_up, exact, points

_LARGEST_SOURCE = 100_000


@immutable
class Attempt:
    runner: Runner
    runs: list[Run]
    findings: dict[str, Finding]
    mistakes: dict[str, tuple[Mistake, Evidence]]
    scores: dict[str, Fraction]


class Marked(NamedTuple):
    result: ProblemResult
    attempt: Attempt | None = None  # what the marks rest on, if the code could be run


def total(name: str, rules: list[RuleResult]) -> ProblemResult:
    score, most = add_up(r.score for r in rules), add_up(r.max_score for r in rules)
    return ProblemResult(name, score, most, tuple(rules))


def best_attempt(work: LoadedSubmission, exercise: Exercise) -> Attempt:
    """With all the provided functions, then with fewer and fewer, keeping the best."""
    attempts = [_attempt(work, exercise, exercise.provided)]
    for kept in reversed(range(len(exercise.provided))):
        last = attempts[-1]
        if all(f.passed for f in last.findings.values()) or is_hopeless(last.runs):
            break
        if any(exercise.provided[kept] in source for source in work.submission.sources.values()):
            work.session.restart()
            attempts.append(_attempt(work, exercise, exercise.provided[:kept], last.runs))
    return max(attempts, key=lambda attempt: sum(attempt.scores.values()))


def _untested(exercise: Exercise) -> list[RuleResult]:
    return [
        RuleResult(rule, exercise.rule(rule).title, None, 0, points(exact(worth)))
        for rule, worth in exercise.rules.items()
    ]


def not_run(exercise: Exercise, *why: Remark) -> ProblemResult:
    first, *rest = _untested(exercise)
    return total(exercise.name, [replace(first, passed=False, remarks=why), *rest])


def mark_problem(work: LoadedSubmission, exercise: Exercise) -> Marked:
    if not work.can_run(exercise):
        return Marked(not_run(exercise))
    attempt = best_attempt(work, exercise)
    rules = [_marked(rule, attempt) for rule in _untested(exercise)]
    if not all(rule.passed for rule in rules):
        work.session.restart()  # whatever it did to its process must not cost the next problem
    timed_out = tuple(
        rule
        for rule, finding in attempt.findings.items()
        if finding.failures and all(run.ran_out_of_time for run in finding.failures)
    )
    result = replace(
        total(exercise.name, rules), provided=attempt.runner.provided, timed_out=timed_out
    )
    if beats := next((run for run in attempt.runs if run.beats_reference), None):
        rows = "/".join(beats.case.maze.lettered(beats.case.maze.points))
        result = replace(result, beats_reference=beats.beats_reference, beaten_on=rows[:300])
    return Marked(result, attempt)


def _marked(rule: RuleResult, attempt: Attempt) -> RuleResult:
    finding = attempt.findings[rule.name]
    rule = replace(rule, passed=finding.passed, score=points(attempt.scores[rule.name]))
    rule = replace(rule, cases=finding.cases, failed=len(finding.failures))
    if rule.name not in attempt.mistakes:
        return rule
    mistake, _ = attempt.mistakes[rule.name]
    rule = replace(rule, diagnosis=mistake.id, mistake=mistake.title, hint=mistake.hint)
    is_attempted = mistake is not general.NOT_STARTED
    return replace(rule, is_attempted=is_attempted, is_a_likeness=not mistake.earns_credit)


def _attempt(
    work: LoadedSubmission,
    exercise: Exercise,
    provided: tuple[str, ...],
    earlier: Sequence[Run] = (),
) -> Attempt:
    runner, submission = work.runner(exercise, provided), work.submission
    findings, runs = find(runner, earlier)
    names = [*work.names(exercise).values()] or exercise.names
    patterns = cache(lambda: _patterns(submission, names, provided))
    ask = asker(runner, work.oracles[exercise.name], runs)
    mistakes, scores = {}, {}
    credit = {mistake: exact(part) for mistake, part in exercise.credit.items()}
    for rule, finding in findings.items():
        worth = exact(exercise.rules[rule])
        scores[rule] = worth if finding.passed else Fraction()
        answer, first = exercise.problem.answer, runner.first_rule
        evidence = Evidence(answer, first, finding.role, finding.failures, runs, patterns, ask)
        if finding.failures and (mistake := diagnose(exercise, evidence)):
            mistakes[rule] = mistake, evidence
            if mistake.earns_credit:
                scores[rule] = min(worth, credit.pop(mistake.id, Fraction()))
    if any(finding.does_nothing for finding in findings.values()):
        scores = dict.fromkeys(scores, Fraction())
    return Attempt(runner, runs, findings, mistakes, scores)


def _patterns(
    submission: Submission, names: Sequence[str], provided: Sequence[str]
) -> frozenset[str]:
    if sum(map(len, submission.sources.values())) > _LARGEST_SOURCE:
        return frozenset()
    return submission.language.patterns(submission.sources, submission.main, names, provided)
