"""What one run adds to the record: new hand-ins, take-backs and removals."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from grader.assignment.model import Assignment
from grader.classroom.folder import ResultsFolder
from grader.errors import BadInput
from grader.immutable import immutable
from grader.intake.choice import defines_a_function
from grader.lms.roster import Entry, find_students
from grader.results import Student
from grader.store.hand_in_files import Files, HandInStore, read_files
from grader.store.record import GRADEBOOK, HandIn, History


@immutable
class Source:
    """One path that was given to `grade`."""

    path: Path
    entries: list[Entry]
    is_late: bool

    @property
    def origin(self) -> str:
        return str(self.path.resolve())

    @property
    def is_one_student(self) -> bool:
        """As against a folder of students that happens to hold just one."""
        return len(self.entries) == 1 and (
            self.path.is_file() or self.path.resolve().name == self.entries[0].id
        )


class Arrivals:
    """Only `receive` and `add_absent` write, so everything else can be checked first."""

    def __init__(
        self, folder: ResultsFolder, assignment: Assignment, enrolled: Mapping[str, Student]
    ) -> None:
        self._folder, self._assignment = folder, assignment
        self._store = HandInStore(folder.path)
        self._now = datetime.now(timezone.utc).isoformat(timespec="seconds")
        self._sources: list[Source] = []
        # What an earlier gradebook settled stays settled in a run that is given none.
        settled = {id: it.student for id, it in folder.before.items() if not it.student.doubt}
        self._enrolled = enrolled or settled
        self.histories = dict(folder.record.students)
        self.notes: list[str] = []

    @property
    def everyone(self) -> dict[str, Student]:
        """Each student who is, was or is about to be on the list."""
        students = {id: history.student for id, history in self.histories.items()}
        students |= {id: result.student for id, result in self._folder.before.items()}
        for source in self._sources:
            for entry in source.entries:
                if entry.student.platform or entry.id not in students:
                    students[entry.id] = entry.student
        return students

    @property
    def on_the_list(self) -> dict[str, Student]:
        """Someone with a result and no history has lost their hand-in, but keeps their mark."""
        return {
            id: student
            for id, student in self.everyone.items()
            if id not in self.histories or self.histories[id].in_force
        }

    def find(self, path: Path) -> Source:
        known = self.everyone
        entries, ignored = find_students(
            path, self._assignment, self._folder.path, self._folder.before, self._enrolled
        )
        if not entries and not self._folder.has_marks:
            raise BadInput(f"{path}: holds no submission: no folder, zip or file of code")
        if ignored:
            self.notes.append(f"Not anyone's work, in {path}: {', '.join(ignored[:10])}")
        source = Source(path, entries, is_late=False)
        if known and not self._is_the_class(source):
            source = replace(source, is_late=True)
        self._sources.append(source)
        return source

    def _is_the_class(self, source: Source) -> bool:
        """A path keeps its role. A new one is the class if it holds most of the students."""
        for history in self.histories.values():
            for hand_in in history.hand_ins:
                if hand_in.origin == source.origin:
                    return not hand_in.is_late
        everyone = {*self.on_the_list, *(entry.id for entry in source.entries)}
        return len(source.entries) > max(1, len(everyone) / 2)

    def holds_other_homework(self, source: Source) -> bool:
        """Is it a class in which nobody has the work that this folder's students had?"""
        if source.is_late or len(source.entries) < 2:
            return False
        if not any(result.score for result in self._folder.before.values()):
            return False
        for entry in source.entries:
            work = entry.read(self._assignment)
            if work.is_unreadable:
                return False
            if work.sources and defines_a_function(work.sources[work.main], self._assignment):
                return False
        return True

    def check_names(self, taken_back: Sequence[str], removed: Sequence[str]) -> None:
        """No near miss is suggested: it would be a classmate."""
        everyone = self.everyone
        for name in taken_back:
            if name not in everyone and not self._hand_ins_named(name):
                raise BadInput(f'--take-back: nobody in {self._folder.path} has the id "{name}"')
        for id in removed:
            if id not in everyone:
                raise BadInput(f'--remove: nobody in {self._folder.path} has the id "{id}"')

    def receive(self, taken_back: Sequence[str], removed: Sequence[str]) -> None:
        for source in self._sources:
            self._receive_source(source, removed)
        for name in taken_back:
            self._take_back(name)
        for id in removed:
            self.histories[id] = self.histories.get(id, History()).removing(self._now)

    def add_absent(self, id: str, student: Student) -> None:
        """For someone whom only the gradebook knows, and who has been given a mark by hand."""
        history = self.histories.get(id, History())
        if not history.is_removed:
            files = read_files(Entry(id, student, ()), self._assignment)
            self._store.put(files)
            hand_in = HandIn(files.digest, GRADEBOOK, self._now, student=student)
            self.histories[id] = history.adding(hand_in)

    def _receive_source(self, source: Source, removed: Sequence[str]) -> None:
        here = {entry.id for entry in source.entries}
        doubtful, passed_over = self._doubtful_work(here), []
        for entry in source.entries:
            files = read_files(entry, self._assignment)
            self._store.put(files)
            history = self.histories[entry.id] = self._with_hand_in(entry, files, source)
            if not history.in_force or history.in_force.digest != files.digest:
                passed_over.append(entry.id)
            if mistaken := doubtful.pop(frozenset(files.contents), None):
                self.histories[mistaken] = self.histories[mistaken].removing(self._now)
                self.notes.append(f"The work that was listed under {mistaken} is {entry.id}'s.")
        if passed_over:
            self.notes.append(
                f"In {source.path}, but replaced by other work, taken back or removed, and so not "
                f"counted: the work of {', '.join(passed_over)}."
            )
        gone = [
            id
            for id, history in self.histories.items()
            if id not in here and id not in removed
            if history.in_force and history.in_force.origin == source.origin
        ]
        if gone:
            option = "--take-back" if source.is_late else "--remove"
            self.notes.append(
                f"No longer in {source.path}, but still counted: the work of {', '.join(gone)}. "
                f"To drop it, give {option} with the id."
            )

    def _doubtful_work(self, but: set[str]) -> dict[frozenset[str], str]:
        """The ids that were only a guess, by the contents of their files."""
        found = {}
        for id, history in self.histories.items():
            hand_in = history.in_force
            if id not in but and hand_in and hand_in.student.doubt:
                found[frozenset(self._store.get(hand_in).contents)] = id
        found.pop(frozenset(), None)
        return found

    def _with_hand_in(self, entry: Entry, files: Files, source: Source) -> History:
        history = self.histories.get(entry.id, History())
        new = HandIn(
            files.digest,
            source.origin,
            self._now,
            source.is_late,
            entry.student,
            entry.uploads,
            entry.has_earlier,
            entry.is_added,
            files.is_unreadable,
        )
        for earlier, old in history.standing.items():
            if old.is_unreadable and old.digest != new.digest:  # it only held the place
                history = history.taking_back(earlier, self._now)
        number = self._number_of(new, files, entry.id)
        if not number:
            return history.adding(new)
        if number not in history.standing and (source.is_one_student or new.is_unreadable):
            return history.adding(new)
        old = history.hand_ins[number - 1]
        if old.student.platform and not new.student.platform:
            return history
        same = replace(new, origin=old.origin, received=old.received, is_late=old.is_late)
        return history.updating(number, same)

    def _number_of(self, new: HandIn, files: Files, id: str) -> int | None:
        """Which earlier hand-in this is, if it is not a new one.

        A path that has changed holds new work, even if the student went back to an old version. Any
        other path, such as a copy of the download, holds new work only if it was never seen.
        """
        history = self.histories.get(id, History())
        numbered = list(enumerate(history.hand_ins, 1))
        readable = [(n, old) for n, old in numbered if new.is_unreadable or not old.is_unreadable]
        from_there = [(n, old) for n, old in readable if old.origin == new.origin]
        in_force = [(n, old) for n, old in readable if n == history.number_in_force]
        for number, old in (*in_force, *reversed(from_there[-1:] or readable)):
            if old.digest == new.digest:
                return number
            chosen = self._store.get(old).listing.chosen
            if chosen and chosen.digest == files.work(id, new, self._assignment).digest:
                return number
        return None

    def _take_back(self, name: str) -> None:
        named = [] if name in self.everyone else self._hand_ins_named(name)
        history = self.histories.get(name, History())
        if history.latest_late_file:
            named = [(name, history.latest_late_file)]
        if not named:
            self.notes.append(
                f"{name} has no late file to take back. To take them off the list, give --remove."
            )
        for id, number in named:
            history = self.histories[id]
            self.histories[id] = history.taking_back(number, self._now)
            in_force = history.in_force
            if number not in history.standing and in_force and in_force.is_late:
                self.notes.append(
                    f"{id}: that was taken back already. Their work from {in_force.origin} counts. "
                    f"To take that back too, give --take-back {id}:{history.number_in_force}"
                )

    def _hand_ins_named(self, name: str) -> list[tuple[str, int]]:
        """`ann:2` is her second hand-in. A path is all that came from it the last time."""
        id, _, number = name.rpartition(":")
        if id in self.histories and number.isdecimal():
            is_known = 1 <= int(number) <= len(self.histories[id].hand_ins)
            return [(id, int(number))] if is_known else []
        origin = str(Path(name).resolve())
        found = [
            (hand_in.received, id, number)
            for id, history in self.histories.items()
            for number, hand_in in enumerate(history.hand_ins, 1)
            if hand_in.origin == origin
        ]
        last = max((received for received, _, _ in found), default="")
        return [(id, number) for received, id, number in found if received == last]
