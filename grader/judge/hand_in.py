"""The rules about the file itself."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from grader.assignment.model import HEADER_LINES, Assignment, header_of
from grader.intake.submission import Submission
from grader.judge import wording
from grader.judge.counterexample import quote
from grader.records import digest
from grader.results import Remark
from grader.sandbox import limits
from grader.sandbox.languages import LANGUAGES
from grader.sandbox.observation import Frame, Loaded, Returned, Trouble

_FILES_NAMED = 5  # for each reason
_UNTOUCHED = "This is still the starter. Its {} count once you have made the file your own."


def left_out(trouble: Trouble, submission: Submission) -> Remark:
    outcome, file = trouble.outcome, submission.path_of(trouble.file)
    assert not isinstance(outcome, Returned)
    happened = wording.what_happened(outcome, limits.TOP_LEVEL_STEPS)
    lines = quote(outcome.frames or [Frame(trouble.file, trouble.first)], submission)
    explanation = wording.explain(outcome, is_top_level=True)
    for name, reason in submission.left_out.items():
        if re.search(rf"\b{re.escape(PurePosixPath(name).stem)}\b", happened):
            happened, explanation = f"needs {name}, which was left out", reason
    if not trouble.first:
        return Remark(f"{file} {happened.rstrip('.')}.", lines, explanation, trouble.words)
    span = f"line {trouble.first}"
    if trouble.last > trouble.first:
        span = f"lines {trouble.first} to {trouble.last}"
    lost = f" ({', '.join(trouble.defines)})" if trouble.defines else ""
    text = f"Loading {file} {happened.rstrip('.')}. Left out: {span}{lost}. The rest was graded."
    return Remark(text, lines, explanation)


def files_left_out(submission: Submission) -> Iterator[Remark]:
    for reason in dict.fromkeys(submission.left_out.values()):
        names = [name for name, why in submission.left_out.items() if why == reason]
        more = f" and {len(names) - _FILES_NAMED} more" * (len(names) > _FILES_NAMED)
        yield Remark(f"Left out: {', '.join(names[:_FILES_NAMED])}{more}. {reason}")


def _file_name(submission: Submission, loaded: Loaded, assignment: Assignment) -> list[Remark]:
    name = PurePosixPath(submission.file).name
    text = f"Your file is called {name}. It was graded, but it must be called {submission.main}."
    return [] if submission.is_well_named else [Remark(text)]


def _loads(submission: Submission, loaded: Loaded, assignment: Assignment) -> list[Remark]:
    return [left_out(trouble, submission) for trouble in loaded.troubles]


def _header(submission: Submission, loaded: Loaded, assignment: Assignment) -> list[Remark]:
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


def _docstrings(submission: Submission, loaded: Loaded, assignment: Assignment) -> list[Remark]:
    if assignment.is_starter(submission.sources[submission.main]):
        return [Remark(_UNTOUCHED.format("docstrings"))]
    names = (next(filter(loaded.defined.__contains__, p.names), "") for p in assignment.problems)
    return [
        Remark(
            f"{name} has no docstring.",
            quote([Frame(found.file, found.line)], submission),
            "A docstring is a string in triple quotes, on the first line inside the function.",
        )
        for name in names
        if (found := loaded.defined.get(name)) and not found.documented
    ]


# Each gives what is wrong, so nothing means that the rule holds.
CHECKS: dict[str, Callable[[Submission, Loaded, Assignment], list[Remark]]] = {
    "file-name": _file_name,
    "loads": _loads,
    "header": _header,
    "docstrings": _docstrings,
}
