"""When a late file leaves its folder: was it taken back, or did it make room for another?"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from grader.classroom.journal import Journal, Version
from grader.errors import BadInput
from grader.intake.submission import Submission
from grader.yamlfile import unknown


def comes_from(origin: str, given: Path) -> bool:
    path = Path(origin)
    return path == given or (path.parent == given and not path.exists())


def keep_replaced(journal: Journal, folder: Path, now: Iterable[Submission]) -> list[str]:
    """If the folder holds new work, what has left it stays in force. Gives whose that is."""
    had = {
        record.submission.id: version
        for record in journal.records()
        for version in record.versions
        if comes_from(version.origin, folder)
    }
    here = {work.id: work for work in now}
    new = [w for id, w in here.items() if id not in had or had[id].submission.digest != w.digest]
    renamed = [work.sources for work in new if work.id not in had]  # as a mistyped id is
    kept = [
        id
        for id, it in had.items()
        if new and id not in here and it.submission.sources not in renamed
    ]
    for id in kept:
        record, moved = journal.get(id), Version(f"an earlier {had[id].origin}", had[id].submission)
        assert record
        versions = tuple(moved if it == had[id] else it for it in record.versions)
        journal.put(replace(record, versions=versions))
    return kept


def take_back(journal: Journal, id: str, known: Iterable[str]) -> bool:
    """Drops this student's newest work. Is any left?"""
    if not (record := journal.get(id)):
        raise BadInput(f"--take-back: {unknown('student', id, list(known))}")
    if len(record.versions) > 1:
        journal.put(replace(record, versions=record.versions[:-1]))
    return len(record.versions) > 1
