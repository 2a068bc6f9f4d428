"""The rules about the file itself."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from grader.assignment.model import HEADER_LINES, header_of
from grader.intake.submission import Submission
from grader.judge import wording
from grader.judge.loaded import LoadedSubmission
from grader.judge.record import quote
from grader.results import Remark
from grader.sandbox import limits
from grader.sandbox.languages import LANGUAGES
from grader.sandbox.observation import Frame, LoadError, Returned
from grader.serialise import digest

_FILES_NAMED = 5  # for each reason
_UNTOUCHED = "This is still the starter. Its {} count once you have made the file your own."


def left_out(error: LoadError, submission: Submission) -> Remark:
    outcome, file = error.outcome, submission.path_of(error.file)
    assert not isinstance(outcome, Returned)
    happened = wording.what_happened(outcome, limits.TOP_LEVEL_STEPS)
    lines = quote(outcome.frames or [Frame(error.file, error.first)], submission)
    explanation = wording.explain(outcome, is_top_level=True)
    for name, reason in submission.left_out.items():
        if re.search(rf"\b{re.escape(PurePosixPath(name).stem)}\b", happened):
            happened, explanation = f"needs {name}, which was left out", reason
    if not error.first:
        return Remark(f"{file} {happened.rstrip('.')}.", lines, explanation, error.words)
    span = f"line {error.first}"
    if error.last > error.first:
        span = f"lines {error.first} to {error.last}"
    lost = f" ({', '.join(error.defines)})" if error.defines else ""
    text = f"Loading {file} {happened.rstrip('.')}. Left out: {span}{lost}. The rest was graded."
    return Remark(text, lines, explanation)


def files_left_out(submission: Submission) -> Iterator[Remark]:
    for reason in dict.fromkeys(submission.left_out.values()):
        names = [name for name, why in submission.left_out.items() if why == reason]
        more = f" and {len(names) - _FILES_NAMED} more" * (len(names) > _FILES_NAMED)
        yield Remark(f"Left out: {', '.join(names[:_FILES_NAMED])}{more}. {reason}")


def _file_name(work: LoadedSubmission) -> list[Remark]:
    submission = work.submission
    name = PurePosixPath(submission.file).name
    text = f"Your file is called {name}. It was graded, but it must be called {submission.main}."
    return [] if submission.is_well_named else [Remark(text)]


def _loads(work: LoadedSubmission) -> list[Remark]:
    return [left_out(error, work.submission) for error in work.loaded.errors]


def _header(work: LoadedSubmission) -> list[Remark]:
    submission, assignment = work.submission, work.assignment
    comment = LANGUAGES[PurePosixPath(submission.main).suffix].comment
    source = submission.sources[submission.main]
    if assignment.is_starter(source) and digest(header_of(source)) in assignment.starter_headers:
        return [Remark(_UNTOUCHED.format("first three lines"))]
    lines = enumerate(source.split("\n"), 1)
    first = [(number, line) for number, line in lines if line.strip()][:HEADER_LINES]
    code = [Frame(submission.main, n) for n, line in first if not line.lstrip().startswith(comment)]
    text = (
        f"Begin the file with three lines that start with {comment}: the course, your name, and "
        "your statement of authorship."
    )
    is_there = len(first) == HEADER_LINES and not code
    return [] if is_there else [Remark(text, quote(code[:1], submission))]


def _docstrings(work: LoadedSubmission) -> list[Remark]:
    submission, assignment = work.submission, work.assignment
    if assignment.is_starter(submission.sources[submission.main]):
        return [Remark(_UNTOUCHED.format("docstrings"))]
    found = (pair for it in assignment.problems for pair in work.definitions(it).items())
    return [
        Remark(
            f"{name} has no docstring.",
            quote([Frame(definition.file, definition.line)], submission),
            "A docstring is a string in triple quotes, on the first line inside the function.",
        )
        for name, definition in dict(found).items()
        if not definition.documented
    ]


# Each gives what is wrong, so nothing means that the rule holds.
CHECKS: dict[str, Callable[[LoadedSubmission], list[Remark]]] = {
    "file-name": _file_name,
    "loads": _loads,
    "header": _header,
    "docstrings": _docstrings,
}
