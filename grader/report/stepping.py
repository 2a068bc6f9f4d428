"""What a student's page needs for its debuggers."""

from grader.report.pictures import Picture, labels
from grader.results import Counterexample, SubmissionResult
from grader.serialise import digest

_PAGE_BYTES = 250_000  # for all the recordings on one page


def recordings(result: SubmissionResult) -> dict[str, str]:
    """Each once, by its key, for as many rules as the page has room for."""
    kept: dict[str, str] = {}
    for shown in (rule.counterexample for it in result.problems for rule in it.rules):
        used = sum(map(len, kept.values()))
        if shown and shown.recording and used + len(shown.recording) <= _PAGE_BYTES:
            kept[key(shown)] = shown.recording
    return kept


def key(shown: Counterexample) -> str:
    return digest(shown.recording)


def picture(shown: Counterexample) -> Picture:
    """A generator is given no maze, so its variables are drawn on a blank one."""
    rows = shown.maze or tuple("." * len(row) for row in shown.their_maze)
    return Picture("The maze as it was given", rows, labels(shown), thin=shown.thin)


def suspects(shown: Counterexample, result: SubmissionResult) -> list[tuple[str, int]]:
    for problem, rule in result.failures():
        if rule.counterexample == shown:
            return [(it.file, it.line) for it in problem.suspects_for(rule)]
    return []
