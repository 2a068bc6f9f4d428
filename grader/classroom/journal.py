"""Each student's work and automatic result, saved as it is graded.

This is what lets a run be resumed, a regrade skip what has not changed, and a late file be
regraded after its path is forgotten.
"""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.files import write_whole
from grader.intake.submission import Submission
from grader.records import digest, from_data, to_json
from grader.results import SubmissionResult

FORMAT = 1


@dataclass(frozen=True)
class Record:
    format: int
    submission: Submission
    origin: str  # the path that it came from
    replaced: tuple[str, ...] = ()  # digests of earlier work with the path that it came from
    graded_with: str = ""
    result: SubmissionResult | None = None


class Journal:
    def __init__(self, output: Path) -> None:
        self._folder = output / ".graded"

    def origins(self, known: set[str]) -> Iterator[tuple[str, str]]:
        """The id and origin of every record, but for those of these students."""
        for file in sorted(set(self._folder.glob("*.json")) - set(map(self._file, known))):
            if record := self._read(file):
                yield record.submission.id, record.origin

    def get(self, id: str) -> Record | None:
        return self._read(self._file(id))

    def put(self, record: Record) -> None:
        write_whole([(self._file(record.submission.id), to_json(record))])

    def forget(self, id: str) -> None:
        self._file(id).unlink(missing_ok=True)

    def _file(self, id: str) -> Path:
        return self._folder / f"{digest(id)}.json"

    @staticmethod
    def _read(file: Path) -> Record | None:
        with contextlib.suppress(OSError, ValueError, TypeError, AttributeError):
            return from_data(Record, json.loads(file.read_bytes()))
        return None
