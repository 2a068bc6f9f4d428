"""Each student's work and automatic result, saved as it is graded.

This is what lets a run be resumed, a regrade skip what has not changed, and a late file be
regraded after its path is forgotten.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import BadInput
from grader.files import write_whole
from grader.intake.submission import Submission
from grader.results import Student, SubmissionResult
from grader.serialise import digest, from_data, to_json

FORMAT = 1


@dataclass(frozen=True)
class Version:
    origin: str  # the path that it came from
    submission: Submission


@dataclass(frozen=True)
class Record:
    format: int
    versions: tuple[Version, ...]  # one for each path; the last to have changed is graded
    graded_with: str = ""  # a digest of that work, the assignment and the grader
    result: SubmissionResult | None = None

    @property
    def submission(self) -> Submission:
        """A late file that is named by the platform's id is still that platform's student."""
        theirs = [version.submission for version in self.versions]
        student = next((s.student for s in reversed(theirs) if s.student.platform), Student())
        return replace(theirs[-1], student=student)


class Journal:
    def __init__(self, output: Path, before: Mapping[str, SubmissionResult]) -> None:
        self._before = before
        self._folder = output / ".graded"

    def records(self, but: Iterable[str] = ()) -> Iterator[Record]:
        files = sorted(set(self._folder.glob("*.json")) - set(map(self._file, but)))
        return filter(None, map(self._read, files))

    def get(self, id: str) -> Record | None:
        return self._read(self._file(id))

    def put(self, record: Record) -> None:
        write_whole([(self._file(record.submission.id), to_json(record))])

    def forget(self, id: str) -> None:
        self._file(id).unlink(missing_ok=True)

    def _file(self, id: str) -> Path:
        return self._folder / f"{digest(id)}.json"

    def _read(self, file: Path) -> Record | None:
        """A damaged record stops the run, since it may be the only copy of a late file."""
        found = self._load(file)
        if not isinstance(found, str):
            return found
        who = {self._file(id): result.who for id, result in self._before.items()}
        damaged = [
            f"{path}: the saved work of {who.get(path, 'a student')} is damaged ({cause})."
            for path in sorted({file, *self._folder.glob("*.json")})
            if isinstance(cause := self._load(path), str)
        ]
        raise BadInput(
            f"{' '.join(damaged)} It may hold a late file, so no mark was changed. Restore it, or "
            "delete it and run again with the download and then any late file of theirs."
        )

    def _load(self, file: Path) -> Record | str | None:
        """The record, or what is wrong with it."""
        try:
            if (data := json.loads(file.read_bytes()))["format"] > FORMAT:
                raise BadInput(f"{file}: was written by a newer maze-grader; upgrade to read it")
            record = from_data(Record, data)
            return record if self._file(record.submission.id) == file else "it is someone else's"
        except FileNotFoundError:
            return None
        except OSError as error:
            return f"it cannot be read: {error.strerror}"
        except (ValueError, RecursionError):
            return "it is not whole JSON"
        except (TypeError, LookupError, AttributeError):
            return "parts of it are missing"
