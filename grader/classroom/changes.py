"""Whose mark moved since the last run, and on which rule."""

from collections.abc import Iterator, Mapping

from grader.results import Results, SubmissionResult, shown


def moved(before: Mapping[str, SubmissionResult], results: Results) -> Iterator[str]:
    for new in results.submissions if before else ():
        if not (old := before.get(new.id)):
            yield f"{new.who}: new, {_mark(new)}"
            continue
        was, now = _parts(old), _parts(new)
        causes = [
            f"{part} {was.get(part, 'none')} -> {now.get(part, 'none')}"
            for part in {**was, **now}
            if was.get(part) != now.get(part) and old.status == new.status
        ]
        if causes or _mark(old) != _mark(new):
            yield f"{new.who}: {_mark(old)} -> {_mark(new)}" + f" ({', '.join(causes)})" * bool(
                causes
            )


def _mark(result: SubmissionResult) -> str:
    if result.excused:
        return "excused"
    return shown(result.score) if result.status == "graded" or result.score else result.status


def _parts(result: SubmissionResult) -> dict[str, str]:
    parts = {
        f"{p.name}/{rule.name}": shown(rule.score) for p in result.problems for rule in p.rules
    }
    overridden = [p for p in result.problems if p.automatic_score is not None]
    return parts | {f"{p.name} override": shown(p.score) for p in overridden}
