"""Known right and wrong solutions, and judging one of them."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import RootModel

from grader.assignment.exercise import Exercise
from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.immutable import immutable
from grader.intake.choice import asked_name, defines_a_function, is_asked_for
from grader.intake.submission import Submission, from_path, parts_of
from grader.judge.loaded import LoadedSubmission, load
from grader.judge.problem import best_attempt
from grader.judge.requests import Requests
from grader.sandbox.process import Launcher
from grader.yamlfile import Document, Section, unknown

VERDICTS = "verdicts.yaml"
SPARE = 0.5  # a right solution must pass on this share of each budget


class Verdict(Section):
    about: str = ""
    fails: list[str] = []
    may_lose: list[str] = []
    mistake: str = ""
    may_be_unnamed: bool = False  # it may be told only its family of mistakes, or nothing
    status: str = "graded"


class _Verdicts(RootModel[dict[str, Verdict]]):
    pass


@immutable
class Known:
    path: Path
    submission: Submission
    is_right: bool
    problems: tuple[str, ...]
    fails: tuple[str, ...] = ()  # as problem/rule; if it is wrong and this is empty, any will do


@immutable
class Outcome:
    lost: tuple[str, ...]
    is_tight: bool = False  # right, but only with most of the budget
    budget_used: float = 0


def read_verdicts(path: Path) -> dict[str, Verdict]:
    return Document(path).read(_Verdicts, 1).root if path.exists() else {}


def find_known(places: Sequence[Path], is_right: bool, assignment: Assignment) -> Iterator[Known]:
    """Those that are about other problems are passed over, so assignments can share a folder."""
    for place in places:
        folder = place if place.is_dir() else place.parent
        verdicts = {} if is_right else read_verdicts(folder / VERDICTS)
        for path in sorted(place.iterdir()) if place.is_dir() else [place]:
            is_a_hand_in = path.is_dir() and any((path / it).is_file() for it in assignment.files)
            if is_a_hand_in or (path.is_file() and asked_name(path.name, assignment)):
                verdict = verdicts.get(path.name, Verdict())
                if known := _known(path, is_right, verdict, assignment):
                    yield known


def suspect(path: Path, assignment: Assignment) -> Known:
    if known := _known(path, False, Verdict(), assignment):
        return known
    raise BadInput(f"{path}: defines none of {', '.join(assignment.functions)}")


def _known(path: Path, is_right: bool, verdict: Verdict, assignment: Assignment) -> Known | None:
    submission = from_path(path, assignment)
    if submission.parts and path.is_file() and not is_asked_for(path.name, assignment):
        # Under a name of its own, it may be for any of the problems.
        parts = {it.name: from_path(path, assignment.only(it)) for it in assignment.problems}
        submission = replace(submission, parts=parts)
    if submission.trouble:
        raise BadInput(f"{path}: {submission.trouble}")
    problems = {problem.name: problem for problem in assignment.problems}
    filed = [name.partition("/")[::2] for name in verdict.fails]
    for name, rule in filed:
        if name in problems and rule not in (
            checks := [*problems[name].problem.all_rules, *problems[name].case_rules]
        ):
            raise BadInput(
                f"{path.parent / VERDICTS}: {path.name}: {unknown('rule', rule, checks)}"
            )
    filed = [
        (name, rule) for name, rule in filed if name in problems and rule in problems[name].rules
    ]

    def is_about(problem: Exercise) -> bool:
        if verdict.fails:
            return any(name == problem.name for name, _ in filed)
        texts = submission.parts.get(problem.name, submission).sources.values()
        return any(defines_a_function(text, assignment.only(problem)) for text in texts)

    about = tuple(problem.name for problem in assignment.problems if is_about(problem))
    return Known(path, submission, is_right, about, tuple(map("/".join, filed))) if about else None


def try_known(known: Known, assignment: Assignment, launcher: Launcher) -> Outcome:
    outcome = _marked(known, assignment, launcher, SPARE if known.is_right else 1)
    if known.is_right and outcome.lost:
        in_full = _marked(known, assignment, launcher, 1)
        return in_full if in_full.lost else replace(outcome, is_tight=True)
    return outcome


def each_problem(
    known: Known, assignment: Assignment, launcher: Launcher
) -> Generator[tuple[LoadedSubmission, Exercise], None, None]:
    """Those that it is about, each with the solution loaded for it."""
    for submission, part in parts_of(known.submission, assignment):
        exercises = [it for it in part.problems if it.name in known.problems]
        if exercises and not submission.trouble:
            with load(submission, part, launcher) as work:
                yield from ((work, exercise) for exercise in exercises)


def _marked(known: Known, assignment: Assignment, launcher: Launcher, share: float) -> Outcome:
    lost, used = [], 0.0
    for work, problem in each_problem(known, assignment, launcher):
        passed = set()
        if work.can_run(problem):
            attempt = best_attempt(replace(work, share=share), problem)
            passed = {rule for rule, finding in attempt.findings.items() if finding.passed}
            budget = Requests(problem, work.submission.language).budget
            used = max(used, *(run.seen.steps / budget(run.case) for run in attempt.runs))
        lost += [f"{problem.name}/{rule}" for rule in problem.rules if rule not in passed]
    return Outcome(tuple(lost), budget_used=used)
