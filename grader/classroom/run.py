"""One run of `grader grade`: who is in the class, and which of them need grading."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from grader.assignment.model import Assignment
from grader.classroom import journal
from grader.classroom.journal import Journal, Record
from grader.classroom.pool import work_through
from grader.errors import BadInput
from grader.intake.roster import Entry, find_students
from grader.judge import judge
from grader.prepare import Frozen
from grader.records import digest, to_json
from grader.results import Results, Student, SubmissionResult, read_results
from grader.sandbox.process import Launcher


class ClassRun:
    def __init__(self, paths: Sequence[Path], frozen: Frozen, output: Path) -> None:
        self.assignment, self.cases_json = frozen.assignment, to_json(frozen)
        self._graded_with = digest([self.cases_json, sys.version_info[:2]])
        self._journal = Journal(output)
        self.notes: list[str] = []
        self.graded = 0
        self.before: dict[str, SubmissionResult] = {}
        if (output / "results.json").exists():
            self._note_earlier(read_results(output / "results.json"))
        self._entries: dict[str, tuple[Entry, str]] = {}
        self._given_twice: dict[str, str] = {}
        for path in paths:
            self._add_class(path, output)
        # A path that is given again is the truth about its students. All others are kept.
        given = {path.resolve() for path in paths}
        others = dict(self._journal.origins(set(self._entries)))
        self.gone = sorted(id for id, origin in others.items() if _is_within(Path(origin), given))
        self._kept = sorted({*others, *self.before} - {*self._entries, *self.gone})
        if self._kept:
            self.notes.append(f"Kept from earlier runs into this folder: {len(self._kept)} more.")
        if self.gone:
            self.notes.append(f"No longer there, so taken off the list: {', '.join(self.gone)}")

    @property
    def names(self) -> dict[str, str]:
        """Of everyone in the class, by id."""
        kept = {id: self.before[id].student.name if id in self.before else "" for id in self._kept}
        return kept | {id: entry.student.name for id, (entry, _) in self._entries.items()}

    def grade(self, processes: int, tick: Callable[[], None]) -> list[SubmissionResult]:
        results: dict[str, SubmissionResult] = {}

        def finish(record: Record, result: SubmissionResult) -> None:
            twice = self._given_twice.get(result.id)
            flags = (*result.flags, twice) if twice else result.flags
            results[result.id] = replace(result, student=record.submission.student, flags=flags)
            tick()

        def ungraded() -> Iterator[Record]:
            for id in self.names:
                record = self._record(id)
                if not record:
                    results[id] = self._from_results_alone(self.before[id])
                    tick()
                elif record.result and record.graded_with == self._graded_with:
                    finish(record, record.result)
                else:
                    yield replace(record, result=None)

        with closing(work_through(_judge, ungraded(), self.assignment, processes)) as judged:
            for record, result in judged:
                kept = None if result.status == "error" else result
                self._journal.put(replace(record, graded_with=self._graded_with, result=kept))
                self.graded += 1
                finish(record, result)
        return [results[id] for id in sorted(results, key=lambda id: (id.casefold(), id))]

    def add_absent(self, id: str, student: Student) -> None:
        self._entries[id] = Entry(id, student, ()), "the gradebook"

    def forget_the_gone(self) -> None:
        for id in self.gone:
            self._journal.forget(id)

    def _note_earlier(self, earlier: Results) -> None:
        self.before = {result.id: result for result in earlier.submissions}
        if (earlier.assignment, earlier.seed) != (self.assignment.name, self.assignment.seed):
            self.notes.append(
                f"NOTE: everyone is now graded on {self.assignment.name} with seed "
                f"{self.assignment.seed}. Last time it was {earlier.assignment} with seed "
                f"{earlier.seed}. If you did not mean that, run again with -a and --seed."
            )

    def _add_class(self, path: Path, output: Path) -> None:
        if path.resolve() == output.resolve():
            raise BadInput(f"{path}: holds the submissions, so choose another folder with -o")
        entries, ignored = find_students(path, self.assignment, output)
        if not entries and not self.before:
            raise BadInput(f"{path}: holds no submission: no folder, zip or file of code")
        if ignored:
            self.notes.append(f"Not anyone's work, in {path}: {', '.join(ignored[:10])}")
        for entry in entries:
            if entry.id in self._entries:
                first = Path(self._entries[entry.id][1]).name
                flag = f"Is in both {first} and {path.resolve().name}. The second was graded."
                self._given_twice[entry.id] = flag
                if not entry.student.platform:
                    entry = replace(entry, student=self._entries[entry.id][0].student)
            self._entries[entry.id] = entry, str(path.resolve())

    def _record(self, id: str) -> Record | None:
        old = self._journal.get(id)
        if id not in self._entries:
            return old
        entry, origin = self._entries[id]
        new = entry.read(self.assignment)
        if not old:
            return Record(journal.FORMAT, new, origin)
        if not new.student.platform:  # a late file that is named by the platform's id
            new = replace(new, student=old.submission.student)
        if (new.digest, new.flags) == (old.submission.digest, old.submission.flags):
            return replace(old, submission=new)
        if origin == old.origin:
            return Record(journal.FORMAT, new, origin, old.replaced)
        if digest([origin, new.digest]) in old.replaced:
            self.notes.append(f"{id}: kept the newer work from {old.origin}")
            return old
        replaced = digest([old.origin, old.submission.digest])
        return Record(journal.FORMAT, new, origin, (*old.replaced, replaced))

    def _from_results_alone(self, old: SubmissionResult) -> SubmissionResult:
        """With the work no longer at hand, the automatic mark can only be carried over."""
        flag = "Was graded with another version of the assignment. Give their work again."
        is_stale = old.version != self.assignment.version and flag not in old.flags
        return replace(old.without_override(), flags=(*old.flags, *[flag] * is_stale))


def _is_within(origin: Path, given: set[Path]) -> bool:
    return origin in given or (origin.parent in given and not origin.exists())


def _judge(record: Record, assignment: Assignment, launcher: Launcher) -> SubmissionResult:
    return judge(record.submission, assignment, launcher)
