"""Small edits of a known solution that the suite passes, and a wider set of mazes does not."""

import contextlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from grader.assignment.model import Assignment
from grader.cases import Case
from grader.errors import GraderBroke
from grader.explain.suspects.trials import Trials, with_tight_budget
from grader.immutable import immutable
from grader.intake.submission import Submission
from grader.languages.edit import Edit
from grader.sandbox.process import Launcher
from grader.validate.known import Known

_BATCH, _QUICK_CASES, _MOST = 25, 40, 3
# These only add care to code, so a right solution stays right with them.
_HARMLESS = {
    *("bounds", "copy", "default", "depth", "improves", "limit", "missing-test", "no-answer"),
    *("remembers", "same-square", "scope", "seen", "test-order", "truth", "wall"),
}


@immutable
class Job:
    known: Known
    problem: str
    wider: tuple[Case, ...]
    work: int  # in the units of suspects/trials.py


class Mutant(NamedTuple):
    submission: Submission
    line: int
    now: str  # that line, as edited


class Tried(NamedTuple):
    edits: int
    survivors: list[Mutant]


def try_edits(job: Job, assignment: Assignment, launcher: Launcher) -> Tried:
    exercise = next(it for it in assignment.problems if it.name == job.problem)
    submission = job.known.submission.parts.get(job.problem, job.known.submission)
    count, found = 0, []
    only = assignment.only(exercise)
    trials = Trials(submission, only, launcher, exercise, exercise.provided, 10**9)
    with contextlib.closing(trials), contextlib.suppress(GraderBroke):  # they may not build
        cases = sorted(
            (it for it in exercise.cases if not it.maze.is_huge), key=lambda case: case.maze.area
        )
        is_right = job.known.is_right
        (suite, failed), (wider, more) = _tried(trials, cases), _tried(trials, job.wider)
        quick = suite[: 5 * _QUICK_CASES : 5]
        if not is_right:  # a student who is pointed to a line may mend it only in part
            quick, suite, wider = quick + failed[3::-1], failed + suite, more + wider
        traced = trials.one(None, quick[::4], "fresh", "lines")
        edits = [edit for edit in trials.edits(traced) if not trials.needs_own_build(edit)]
        random = Random(0)
        edits = [edit for edit in edits if not (is_right and edit.kind in _HARMLESS)]
        edits.sort(key=lambda edit: edit.cost + random.random())
        trials.work = job.work
        for first in range(0, len(edits) if quick else 0, _BATCH):
            batch = list(trials.each(edits[first : first + _BATCH], quick[-2:]))
            count += len(batch)
            for edit in (it for it, runs in batch if it and not any(map(trials.faults, runs))):
                # Few edits fail the wider cases, so the suite's large ones are left until last.
                if _failure(trials, edit, quick) or not (missing := _failure(trials, edit, wider)):
                    continue
                if failing := _failure(trials, edit, suite):
                    quick.insert(0, failing)
                elif trials.work > 0:
                    quick.insert(0, missing)  # as if it had been pasted in
                    found.append(_mutant(edit, submission))
            if trials.work <= 0 or len(found) >= _MOST:
                break
    return Tried(count, found)


def _tried(trials: Trials, cases: Sequence[Case]) -> tuple[list[Case], list[Case]]:
    """Those passed and those failed, with tight budgets that soon stop an endless edit."""
    passed: list[Case] = []
    failed: list[Case] = []
    for some in _in_groups(cases):
        for run in trials.one(None, some):
            (failed if trials.faults(run) else passed).append(with_tight_budget(run))
            if run.never_ends:
                return passed, failed
    return passed, failed


def _failure(trials: Trials, edit: Edit, cases: Sequence[Case]) -> Case | None:
    runs = (run for some in _in_groups(cases) for run in trials.one(edit, some))
    return next((run.case for run in runs if trials.faults(run)), None)


def _in_groups(cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
    first, size = 0, 4
    while first < len(cases):
        yield cases[first : first + size]
        first, size = first + size, min(2 * size, 64)


def _mutant(edit: Edit, submission: Submission) -> Mutant:
    text, old = edit.applied(), set(edit.source.text.split("\n"))
    now = next((line.strip() for line in text.split("\n") if line not in old), "(moved or removed)")
    return Mutant(submission.with_sources({edit.source.name: text}), edit.line, now)
