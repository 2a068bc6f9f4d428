"""What a student's page needs for its debuggers."""

from grader.report.pictures import Picture, labels
from grader.results import Counterexample, SubmissionResult
from grader.serialise import digest

_PAGE_BYTES = 250_000  # for all the recordings on one page


def recordings(result: SubmissionResult) -> dict[str, str]:
    """Each once, by its key, for as many rules as the page has room for."""
    kept: dict[str, str] = {}
    for _, rule in result.failures():
        shown, used = rule.counterexample, sum(map(len, kept.values()))
        if shown and shown.recording and used + len(shown.recording) <= _PAGE_BYTES:
            kept[key(shown)] = shown.recording
    return kept


def key(shown: Counterexample) -> str:
    return digest(shown.recording)


def picture(shown: Counterexample) -> Picture:
    return Picture("The maze as it was given", shown.maze, labels(shown), thin=shown.thin)


def suspects(shown: Counterexample, result: SubmissionResult) -> list[tuple[str, int]]:
    """Those that bear on this counterexample: its own rule's first."""
    for problem, rule in result.failures():
        if rule.counterexample == shown:
            own = [it for it in problem.suspects if rule.name in it.rules]
            return [(it.file, it.line) for it in own or problem.suspects if own or not it.rules]
    return []
